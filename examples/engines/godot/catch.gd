# A client of the engine protocol for Godot 3. Godot 4 is untried.
#   playproof check "cmd:godot3-server --path examples/engines/godot -s catch.gd"
# It is the game of catch.js. It needs a POSIX shell.
extends SceneTree

const LANES = 5
const FALL_STEPS = 12
# An input has one bit for each button, in the order that hello gives.
const LEFT = 1
const RIGHT = 2

var game = {}
var slots = {}


func drop_fruit():
	game.random = game.random * 48271 % 2147483647
	game.dropped += 1
	game.lane = game.random % LANES
	game.height = FALL_STEPS


func new_game(run_seed):
	game = {"random": run_seed * 7919 % 2147483646 + 1, "basket": 2, "lives": 3, "dropped": 0, "held": 0}
	drop_fruit()


func tick(input):
	var events = []
	var pressed = input & ~game.held
	game.held = input
	if pressed & LEFT:
		game.basket = int(max(game.basket - 1, 0))
	if pressed & RIGHT:
		game.basket = int(min(game.basket + 1, LANES - 1))
	game.height -= 1
	if game.height == 0:
		if game.lane == game.basket:
			events.append({"type": "scored", "points": 1, "opportunity": "fruit-%d" % game.dropped})
		else:
			game.lives -= 1
		drop_fruit()
	return events


func view():
	return {"basket": game.basket, "lives": game.lives, "lane": game.lane, "height": game.height}


# The protocol. Godot reads every JSON number as a float, hence the int() calls.
func step(request):
	if request.has("from"):
		game = slots[request.from].duplicate()
	var reply = {"steps": 0, "over": false, "events": [], "views": []}
	for input in request.inputs:
		reply.steps += 1
		for event in tick(int(input)):
			event.step = reply.steps
			reply.events.append(event)
		if request.get("views", false):
			reply.views.append(view())
		if game.lives == 0:
			reply.over = true
			break
	if request.has("save"):
		slots[request.save] = game.duplicate()
	return reply


func answer(request):
	match request.op:
		"hello":
			return {"protocol": 1, "name": "catch", "buttons": ["left", "right"], "tick_ms": 100, "max_steps": 600, "saves": true}
		"reset":
			new_game(int(request.seed))
			return {"view": view()}
		"step":
			return step(request)


# Godot 3.2 cannot read its standard input, so a shell reads each line for it.
func read_line():
	var output = []
	OS.execute("sh", ["-c", "read -r line; printf %s \\\"\\$line\\\""], true, output)
	return output[0]


func _init():
	var line = read_line()
	while line != "":
		print(to_json(answer(parse_json(line))))
		line = read_line()
	quit()
