// Sound is silent, loads at once and takes no time. The real thing has a clock of its own.
function silence(win, run) {
  const nothing = () => {};
  const parameter = () => {
    const self = { value: 0 };
    for (const name of ["setValueAtTime", "linearRampToValueAtTime", "exponentialRampToValueAtTime", "setTargetAtTime", "setValueCurveAtTime", "cancelScheduledValues", "cancelAndHoldAtTime"]) self[name] = () => self;
    return self;
  };
  const anyParameter = parameter();
  class AudioNode {
    constructor(context) { this.context = context; }
    connect(next) { return next; }
  }
  const PARAMETERS = "gain frequency detune Q pan playbackRate delayTime offset threshold knee ratio attack release positionX positionY positionZ orientationX orientationY orientationZ forwardX forwardY forwardZ upX upY upZ";
  const METHODS = "disconnect start stop addEventListener removeEventListener setPeriodicWave setPosition setOrientation getByteFrequencyData getByteTimeDomainData getFloatFrequencyData getFloatTimeDomainData";
  for (const name of PARAMETERS.split(" ")) AudioNode.prototype[name] = anyParameter;
  for (const name of METHODS.split(" ")) AudioNode.prototype[name] = nothing;

  class AudioBuffer {
    constructor({ numberOfChannels = 1, length, sampleRate }) { Object.assign(this, { numberOfChannels, length, sampleRate, duration: length / sampleRate }); }
    getChannelData() { return (this.samples ??= new win.Float32Array(this.length)); }
    copyToChannel() {}
  }
  class AudioContext extends AudioNode {
    state = "running";
    sampleRate = 8000; // Games fill buffers of noise, and a low rate makes that quick.
    destination = new AudioNode(this);
    listener = new AudioNode(this);
    get currentTime() { return run.clock.now() / 1000; }
    createBuffer(numberOfChannels, length, sampleRate) { return new AudioBuffer({ numberOfChannels, length, sampleRate }); }
    decodeAudioData(_, onDone) {
      return run.loading.inTurn(() => this.createBuffer(1, this.sampleRate, this.sampleRate)).then((buffer) => (onDone?.(buffer), buffer));
    }
  }
  for (const name of Object.getOwnPropertyNames(BaseAudioContext.prototype).concat("createMediaElementSource")) {
    if (name.startsWith("create") && name !== "createBuffer") AudioContext.prototype[name] = function () { return new AudioNode(this); };
  }
  for (const name of ["resume", "suspend", "close"]) AudioContext.prototype[name] = () => win.Promise.resolve();
  Object.assign(win, { AudioContext, webkitAudioContext: AudioContext, AudioNode, AudioBuffer });
  for (const kind of ["Gain", "Oscillator", "BiquadFilter", "AudioBufferSource", "StereoPanner", "Delay", "DynamicsCompressor", "Convolver", "Analyser"]) win[`${kind}Node`] = AudioNode;

  const Media = win.HTMLMediaElement.prototype, sources = new WeakMap();
  const arrive = (element) => run.loading.inTurn(nothing).then(() => {
    for (const type of ["loadedmetadata", "loadeddata", "canplay", "canplaythrough"]) element.dispatchEvent(new win.Event(type));
  });
  Object.assign(Media, { play: () => win.Promise.resolve(), pause: nothing, load() { arrive(this); } });
  Object.defineProperties(Media, {
    src: { get() { return sources.get(this) ?? this.getAttribute("src") ?? ""; }, set(address) { sources.set(this, address); arrive(this); } },
    readyState: { value: 4 }, duration: { value: 1 }, error: { value: null }, currentTime: { get: () => 0, set: nothing },
  });
  win.Audio = function (src) { return Object.assign(win.document.createElement("audio"), src ? { src } : {}); };
  win.Audio.prototype = win.HTMLAudioElement.prototype;
  // The page's policy keeps the browser from loading those that are in the markup.
  win.addEventListener("error", (event) => /^(AUDIO|VIDEO|SOURCE)$/.test(event.target.tagName) && event.stopImmediatePropagation(), true);
  win.addEventListener("load", () => win.document.querySelectorAll("audio, video").forEach(arrive), { once: true });
}
