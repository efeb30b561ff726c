import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { contents } from "../../../client/locker";
import { fetchRecording, playRecording } from "../../../games/emotions/recordings";
import { Button } from "../../../kit/Button";
import { messageOf } from "../../../kit/errors";
import { isDoubleTap } from "../../../kit/gestures";
import { useAbortSignal } from "../../../kit/loading";
import { addRecording } from "../files";
import { t } from "../words";
import { canRecord, record } from "./microphone";
import "./voice-field.css";

type UnderWay = "opening" | "recording" | "storing";
export type VoiceActivity = "idle" | "playing" | UnderWay;

interface VoiceFieldProps {
  /** A recording's id, or nothing. */
  voice: string;
  activity: VoiceActivity;
  onActivity(activity: VoiceActivity): void;
  onChange(voice: string): void;
}

/** Whether there is a recording on its way that the card does not have yet. */
export function isUnderWay(activity: VoiceActivity): activity is UnderWay {
  return activity !== "idle" && activity !== "playing";
}

export function VoiceField({
  voice,
  activity,
  onActivity,
  onChange,
}: VoiceFieldProps): JSX.Element {
  const [failure, setFailure] = useState("");
  const field = useRef<HTMLFieldSetElement>(null);
  const job = useRef<AbortController | null>(null);
  const closed = useAbortSignal(null);
  useEffect(() => () => job.current?.abort(), []);
  const longestSeconds = contents.value?.limits.recording_seconds ?? 0;

  /** One job at a time: a new one stops the last. */
  async function start(first: VoiceActivity, work: (stop: AbortSignal) => Promise<void>) {
    job.current?.abort();
    const own = new AbortController();
    job.current = own;
    setFailure("");
    onActivity(first);
    await work(own.signal).catch((error) => {
      setFailure(first === "playing" ? t("voice.unplayable") : messageOf(error));
    });
    if (job.current === own) onActivity("idle");
  }

  async function recordVoice(stop: AbortSignal): Promise<void> {
    const wav = await record({ longestSeconds, stop, onStart: () => onActivity("recording") });
    if (!wav || closed.aborted) return;
    onActivity("storing");
    onChange(await addRecording(wav));
  }

  function pressRecord(): void {
    if (!isUnderWay(activity)) start("opening", recordVoice);
    else if (!isDoubleTap()) job.current?.abort();
  }

  function pressListen(): void {
    if (activity === "playing") job.current?.abort();
    else start("playing", (stop) => playRecording(fetchRecording(voice), stop));
  }

  function remove(): void {
    job.current?.abort();
    onChange("");
    field.current?.focus();
  }

  const isRecording = isUnderWay(activity);
  const onCard = voice ? "recorded" : "none";
  const atRest = canRecord() ? onCard : "unavailable";
  const state = isUnderWay(activity) ? activity : atRest;
  return (
    <fieldset class="voice-field" ref={field} tabIndex={-1}>
      <legend>{t("voice")}</legend>
      <div class="tools">
        {canRecord() && (
          <Button
            icon={isRecording ? "pause" : "microphone"}
            tone={isRecording ? "danger" : "plain"}
            onClick={pressRecord}
          >
            {t(isRecording ? "voice.stop" : voice ? "voice.again" : "voice.record")}
          </Button>
        )}
        {voice && !isRecording && (
          <>
            <Button icon={activity === "playing" ? "pause" : "play"} onClick={pressListen}>
              {t(activity === "playing" ? "voice.stop_listening" : "voice.listen")}
            </Button>
            <Button icon="close" onClick={remove}>
              {t("voice.remove")}
            </Button>
          </>
        )}
      </div>
      {activity === "recording" && <TimeUsed seconds={longestSeconds} />}
      <p class={failure ? "failure" : "quiet"} role="status">
        {failure || t(`voice.${state}`, { seconds: longestSeconds })}
      </p>
    </fieldset>
  );
}

function TimeUsed({ seconds }: { seconds: number }): JSX.Element {
  const [used, setUsed] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setUsed((before) => before + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return <progress max={seconds} value={used + 1} aria-hidden="true" />;
}
