import {
  FRAME_SAMPLES,
  FRAMES_A_SECOND,
  GAP,
  joinSamples,
  levelOf,
  quietestGap,
  withoutRumble,
} from "../audio/samples";

/** A stretch of the take. Times are seconds from its start. */
export type Stretch = { segmentId: number; start: number; end: number; audio: Float32Array };
export type Cut = Stretch & { forced: boolean };

type Frame = { samples: Float32Array; level: number; loud: boolean };

const frames = (seconds: number) => Math.round(seconds * FRAMES_A_SECOND);

// The quietest recent frame is taken for the room. At the start the first second stands in, so that it is heard whole.
const ROOM_MEMORY = frames(4);
const WARM_UP = frames(1);
const ABOVE_ROOM_DB = 6;
const MIN_LEVEL_DB = -70;
// Far below the voice is a pause too, even after a microphone has sent pure zeros.
const BELOW_VOICE_DB = 35;
// A word's first and last sounds are faint.
const MARGIN = frames(0.3);
const PAUSE = frames(0.7);
// Long speech ends at a mere breath, which spares it a forced cut.
const [LONG_SPEECH, BREATH] = [frames(12), frames(0.3)];
// Whisper hears 30 seconds at most, and skips words more often near that.
const MAX_SEGMENT = frames(22);
const FORCED_CUT_RANGE = frames(8);

/** Cuts a stream of 16 kHz audio at its pauses. No sample goes into two segments. */
export class Segmenter {
  private partFrame: Float32Array = new Float32Array(0);
  private unjudged: Frame[] = [];
  private readonly recentLevels: number[] = [];
  /** The open segment, or else the margin before the next. `position` is that of the first. */
  private held: Frame[] = [];
  private position = 0;
  private segmentId = 1;
  private isOpen = false;
  private quietFrames = 0;

  push(samples: Float32Array): Cut[] {
    const input = joinSamples([this.partFrame, samples]);
    const cuts: Cut[] = [];
    let at = 0;
    for (; at + FRAME_SAMPLES <= input.length; at += FRAME_SAMPLES) {
      const frame = input.subarray(at, at + FRAME_SAMPLES);
      const level = levelOf(withoutRumble(frame));
      this.unjudged.push({ samples: frame, level, loud: false });
      if (this.recentLevels.push(level) > ROOM_MEMORY) this.recentLevels.shift();
      if (this.recentLevels.length >= WARM_UP) cuts.push(...this.judge());
    }
    this.partFrame = input.subarray(at);
    return cuts;
  }

  /** Ends the stream, and with it the open segment. */
  flush(): Cut[] {
    const cuts = this.judge();
    return this.isOpen ? [...cuts, this.cutAtPause()] : cuts;
  }

  /** The open segment so far, if it reaches `until` and the speaker is not falling silent. */
  speaking(until: number): Stretch | null {
    const reaches = (this.position + this.held.length) / FRAMES_A_SECOND >= until;
    return this.isOpen && reaches && this.quietFrames < GAP ? this.stretch(this.held) : null;
  }

  private judge(): Cut[] {
    const [room, voice] = [Math.min(...this.recentLevels), Math.max(...this.recentLevels)];
    const threshold = Math.max(MIN_LEVEL_DB, room + ABOVE_ROOM_DB, voice - BELOW_VOICE_DB);
    return this.unjudged.splice(0).flatMap((frame) => this.add({ ...frame, loud: frame.level > threshold }) ?? []);
  }

  private add(frame: Frame): Cut | null {
    this.held.push(frame);
    this.quietFrames = frame.loud ? 0 : this.quietFrames + 1;
    this.isOpen ||= frame.loud;
    if (!this.isOpen) {
      this.position += this.held.splice(0, this.held.length - MARGIN).length;
      return null;
    }
    if (this.quietFrames >= (this.held.length > LONG_SPEECH ? BREATH : PAUSE)) return this.cutAtPause();
    return this.held.length >= MAX_SEGMENT ? this.cutByForce() : null;
  }

  private cutAtPause(): Cut {
    return this.cut(this.held.length - this.quietFrames + Math.min(MARGIN, Math.ceil(this.quietFrames / 2)), false);
  }

  private cut(length: number, forced: boolean): Cut {
    const cut = { ...this.stretch(this.held.splice(0, length)), forced };
    this.position += length;
    this.segmentId++;
    this.isOpen = this.held.some(({ loud }) => loud);
    return cut;
  }

  private cutByForce(): Cut {
    const levels = this.held.slice(-FORCED_CUT_RANGE).map(({ level }) => level);
    return this.cut(this.held.length - levels.length + quietestGap(levels), true);
  }

  private stretch(part: Frame[]): Stretch {
    return {
      segmentId: this.segmentId,
      start: this.position / FRAMES_A_SECOND,
      end: (this.position + part.length) / FRAMES_A_SECOND,
      audio: joinSamples(part.map(({ samples }) => samples)),
    };
  }
}
