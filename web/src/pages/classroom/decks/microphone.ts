/** Recording a voice. Browsers record in formats that not all of them play, so it ends as a WAV. */

import { UserFacingError } from "../../../kit/errors";
import { t } from "../words";
import { peakOf, wavOf } from "./wav";

/** Enough to tell "s" from "sh". */
const HERTZ = 22_050;
const QUIETEST_PEAK = 0.005;

/** A page that came over plain HTTP gets no microphone, unless it is the computer's own. */
export function canRecord(): boolean {
  return "mediaDevices" in navigator && "MediaRecorder" in window;
}

interface Recording {
  longestSeconds: number;
  /** Ends the recording. */
  stop: AbortSignal;
  onStart(): void;
}

/** Null if it was stopped before the microphone opened. */
export async function record({ longestSeconds, stop, onStart }: Recording): Promise<Blob | null> {
  // Safari opens no microphone for a page that has said that it only plays.
  const { audioSession } = navigator;
  const sessionType = audioSession?.type ?? "auto";
  if (audioSession) audioSession.type = "auto";
  let stream: MediaStream | undefined;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(refuse);
    if (stop.aborted) return null;
    return await asWav(capture(stream, { longestSeconds, stop, onStart }), longestSeconds);
  } finally {
    for (const track of stream?.getTracks() ?? []) track.stop();
    if (audioSession) audioSession.type = sessionType;
  }
}

function refuse({ name }: DOMException): never {
  throw new UserFacingError(
    t(name === "NotAllowedError" ? "voice.refused" : "voice.no_microphone"),
  );
}

async function capture(stream: MediaStream, recording: Recording): Promise<Blob> {
  const recorder = new MediaRecorder(stream);
  const recorded = new Promise<Blob>((resolve) => {
    recorder.ondataavailable = ({ data }) => resolve(data);
  });
  const timer = setTimeout(() => recorder.stop(), recording.longestSeconds * 1000);
  recording.stop.addEventListener("abort", () => recorder.stop());
  recorder.start();
  recording.onStart();
  return recorded.finally(() => clearTimeout(timer));
}

async function asWav(recorded: Promise<Blob>, longestSeconds: number): Promise<Blob> {
  const samples = await recorded.then((file) => inMono(file, longestSeconds)).catch(() => null);
  if (!samples || peakOf(samples) < QUIETEST_PEAK) throw new UserFacingError(t("voice.silent"));
  return new Blob([wavOf(samples, HERTZ)], { type: "audio/wav" });
}

async function inMono(file: Blob, longestSeconds: number): Promise<Float32Array> {
  // Decoding resamples it to the context's rate, and rendering mixes its channels into one.
  const buffer = await new OfflineAudioContext(1, 1, HERTZ).decodeAudioData(
    await file.arrayBuffer(),
  );
  const mono = new OfflineAudioContext(1, Math.min(buffer.length, longestSeconds * HERTZ), HERTZ);
  const source = new AudioBufferSourceNode(mono, { buffer });
  source.connect(mono.destination);
  source.start();
  return (await mono.startRendering()).getChannelData(0);
}
