// Quiet sounds, synthesised on the spot: glass for gems, paper for cards, a lute for news.

const STORAGE_KEY = "pragt.sound.v1";
const VOLUME = 0.22;

/** @typedef {{ audio: AudioContext, output: AudioNode }} Speaker */
/** @typedef {[ratio: number, loudness: number][]} Timbre the partials of a note */

/** @type {Timbre} */
// biome-ignore format: a row of pairs
const GLASS = [[1, 0.5], [2.76, 0.18], [5.4, 0.05]];
/** @type {Timbre} */
// biome-ignore format: a row of pairs
const LUTE = [[1, 0.5], [2, 0.22], [3, 0.1], [4, 0.04]];
/** @type {Timbre} */
// biome-ignore format: a row of pairs
const WOOD = [[1, 0.7], [2.3, 0.2]];

const NOTE = { D4: 293.7, G4: 392, B4: 493.9, D5: 587.3, G5: 784, A5: 880, B5: 987.8, D6: 1174.7 };

/**
 * A gain that rises at once and dies away, so that nothing clicks.
 * @type {(speaker: Speaker, start: number, seconds: number, loudness: number) => GainNode}
 */
function envelope({ audio, output }, start, seconds, loudness) {
  const node = new GainNode(audio, { gain: 0 });
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(loudness, start + 0.006);
  node.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  node.connect(output);
  return node;
}

/** @type {(speaker: Speaker, timbre: Timbre, hertz: number, delay: number, seconds: number) => void} */
function strike(speaker, timbre, hertz, delay, seconds) {
  const start = speaker.audio.currentTime + delay;
  for (const [ratio, loudness] of timbre) {
    const partial = new OscillatorNode(speaker.audio, { frequency: hertz * ratio });
    partial.connect(envelope(speaker, start, seconds / Math.sqrt(ratio), loudness));
    partial.start(start);
    partial.stop(start + seconds);
  }
}

/** @type {(speaker: Speaker, notes: number[], gap: number, seconds: number) => void} */
function pluck(speaker, notes, gap, seconds) {
  for (const [i, hertz] of notes.entries()) strike(speaker, LUTE, hertz, i * gap, seconds);
}

/**
 * A card sliding over cloth.
 * @type {(speaker: Speaker, seconds: number) => void}
 */
function slide(speaker, seconds) {
  const { audio } = speaker;
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1800, Q: 0.7 });
  noise.connect(filter).connect(envelope(speaker, audio.currentTime, seconds, 0.6));
  noise.start();
}

/** @satisfies {Record<string, (speaker: Speaker) => void>} */
const SOUNDS = {
  take(speaker) {
    for (const [i, hertz] of [1760, 2093, 1975].entries()) {
      strike(speaker, GLASS, hertz, i * 0.065, 0.14);
    }
  },
  buy(speaker) {
    slide(speaker, 0.2);
    strike(speaker, GLASS, NOTE.G5, 0.06, 0.4);
    strike(speaker, GLASS, NOTE.D6, 0.15, 0.6);
  },
  reserve(speaker) {
    slide(speaker, 0.35);
    strike(speaker, WOOD, 260, 0.14, 0.12);
  },
  noble: (speaker) => pluck(speaker, [NOTE.G4, NOTE.B4, NOTE.D5, NOTE.G5], 0.09, 1),
  turn: (speaker) => pluck(speaker, [NOTE.D5, NOTE.G5], 0.12, 0.6),
  refusal(speaker) {
    strike(speaker, WOOD, 220, 0, 0.13);
    strike(speaker, WOOD, 175, 0.1, 0.18);
  },
  chat: (speaker) => strike(speaker, WOOD, NOTE.A5, 0, 0.18),
  win(speaker) {
    pluck(speaker, [NOTE.D4, NOTE.G4, NOTE.B4, NOTE.D5, NOTE.B4, NOTE.D5], 0.13, 0.8);
    for (const [i, hertz] of [NOTE.G4, NOTE.D5, NOTE.G5, NOTE.B5].entries()) {
      strike(speaker, LUTE, hertz, 0.85 + i * 0.03, 2);
    }
  },
};

/** @typedef {keyof typeof SOUNDS} SoundName */

/** @type {Speaker | undefined} */
let speaker;
/** This page's choice, for when the browser refuses to store it. @type {boolean | undefined} */
let unsavedChoice;

export function soundIsOn() {
  try {
    return unsavedChoice ?? localStorage.getItem(STORAGE_KEY) !== "off";
  } catch {
    return true;
  }
}

/** @param {boolean} on */
export function setSoundOn(on) {
  try {
    localStorage.setItem(STORAGE_KEY, on ? "on" : "off");
    unsavedChoice = undefined;
  } catch {
    unsavedChoice = on;
  }
}

/** Browsers start or resume audio only during a gesture. */
function wake() {
  if (!soundIsOn() || typeof AudioContext === "undefined") return;
  if (!speaker) {
    const audio = new AudioContext();
    speaker = { audio, output: new GainNode(audio, { gain: VOLUME }) };
    speaker.output.connect(audio.destination);
  }
  // With no sound device this fails, and the game goes on in silence.
  if (speaker.audio.state !== "running") speaker.audio.resume().catch(() => {});
}

for (const gesture of ["click", "keyup"]) {
  addEventListener(gesture, (event) => {
    if (event.isTrusted && navigator.userActivation?.hasBeenActive !== false) wake();
  });
}

/**
 * Plays a sound, unless sound is off or the player has yet to touch the page.
 * @param {SoundName} name
 */
export function playSound(name) {
  // A suspended context would save its notes up and play them all at once later.
  if (soundIsOn() && speaker?.audio.state === "running") SOUNDS[name](speaker);
}
