// Served as it stands and run on the audio thread, so it can import nothing.

// About 40 ms. The audio thread's own blocks would wake the page 400 times a second.
const BATCH_SAMPLES = 2048;

/** Posts the microphone's samples in batches. Any message asks for the rest, which is followed by null. */
class Capture extends AudioWorkletProcessor {
  batch = [];

  constructor() {
    super();
    this.port.onmessage = () => {
      this.post();
      this.port.postMessage(null);
    };
  }

  post() {
    this.port.postMessage(Float32Array.from(this.batch.splice(0)));
  }

  process([[samples = []]]) {
    this.batch.push(...samples);
    if (this.batch.length >= BATCH_SAMPLES) this.post();
    return true;
  }
}

registerProcessor("capture", Capture);
