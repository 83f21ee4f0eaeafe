"""An ordinary pygame script that knows nothing of Playproof: jump the hurdles with Space."""

import random

import pygame

GROUND, FPS = 160, 30


def show(screen: pygame.Surface, words: str) -> None:
    screen.blit(pygame.font.Font(None, 28).render(words, True, "#223344"), (10, 10))
    pygame.display.flip()


def wait_for_enter(screen: pygame.Surface, words: str) -> None:
    screen.fill("#fdf3d8")
    show(screen, f"{words} Press Enter.")
    while (event := pygame.event.wait()).type != pygame.KEYDOWN or event.key != pygame.K_RETURN:
        if event.type == pygame.QUIT:
            raise SystemExit


def game_over(screen: pygame.Surface, cleared: int) -> None:
    wait_for_enter(screen, f"You cleared {cleared}.")


def run(screen: pygame.Surface) -> None:
    clock, runner = pygame.time.Clock(), pygame.Rect(40, GROUND - 24, 16, 24)
    hurdles, rise, score = [pygame.Rect(480, GROUND - 20, 10, 20)], 0, 0
    while not pygame.event.get(pygame.QUIT):
        if pygame.key.get_pressed()[pygame.K_SPACE] and runner.bottom == GROUND:
            rise = 9
        runner.bottom, rise = min(runner.bottom - rise, GROUND), rise - 1
        for hurdle in hurdles:
            hurdle.x -= 7 + score // 4
        if hurdles[-1].x < 480:
            hurdles.append(hurdles[-1].move(random.randint(260, 520), 0))
        if hurdles[0].right < 0:
            hurdles, score = hurdles[1:], score + 1
        screen.fill("#fdf3d8")
        screen.fill("#7cb36b", (0, GROUND, 480, 40))
        pygame.draw.rect(screen, "#2b6cb0", runner)
        for hurdle in hurdles:
            pygame.draw.rect(screen, "#c0392b", hurdle)
        show(screen, f"Score {score}")
        if runner.collideobjects(hurdles):
            return game_over(screen, score)
        clock.tick(FPS)
    raise SystemExit


pygame.init()
window = pygame.display.set_mode((480, 200))
wait_for_enter(window, "Hurdles.")
while True:
    run(window)
