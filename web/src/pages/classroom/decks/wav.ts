const HEADER_BYTES = 44;
const SAMPLE_BYTES = 2;
const LOUDEST = 0.9 * 0x7fff;
/** A quiet voice is made louder, but not so much that a room's hum would pass for one. */
const MOST_GAIN = 8;

export function peakOf(samples: Float32Array): number {
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

/** A mono, 16-bit WAV file, at about the same loudness whatever the microphone. */
export function wavOf(samples: Float32Array, hertz: number): ArrayBuffer {
  const dataBytes = samples.length * SAMPLE_BYTES;
  const file = new DataView(new ArrayBuffer(HEADER_BYTES + dataBytes));
  const text = (at: number, letters: string): void =>
    new Uint8Array(file.buffer).set(new TextEncoder().encode(letters), at);
  text(0, "RIFF");
  file.setUint32(4, file.byteLength - 8, true);
  text(8, "WAVEfmt ");
  file.setUint32(16, 16, true); // The length of the format's fields.
  file.setUint16(20, 1, true); // Plain samples.
  file.setUint16(22, 1, true); // One channel.
  file.setUint32(24, hertz, true);
  file.setUint32(28, hertz * SAMPLE_BYTES, true);
  file.setUint16(32, SAMPLE_BYTES, true);
  file.setUint16(34, 8 * SAMPLE_BYTES, true);
  text(36, "data");
  file.setUint32(40, dataBytes, true);
  const scale = LOUDEST * Math.min(MOST_GAIN, 1 / peakOf(samples));
  samples.forEach((sample, place) => {
    file.setInt16(HEADER_BYTES + place * SAMPLE_BYTES, Math.round(sample * scale), true);
  });
  return file.buffer;
}
