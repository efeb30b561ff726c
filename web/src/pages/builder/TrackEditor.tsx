import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Track } from "../../client/generated/wire";
import { Blocks, placed, Sign } from "../../games/between-us/Blocks";
import { type Layout, type Point, pathOf } from "../../games/between-us/layout";
import { PARTS } from "../../games/between-us/tracks";
import { IconButton } from "../../kit/Button";
import { Choice } from "../../kit/Choice";
import { messageOf } from "../../kit/errors";
import { Icon } from "../../kit/Icon";
import { notify } from "../../kit/Notices";
import { play } from "../../kit/sound";
import { countOf, edited, MOST_BLOCKS, type Part, SYMBOLS, TOOLS, type Tool } from "./editing";
import { t } from "./words";

const TOOL_PICTURES: Record<Tool, JSX.Element> = {
  oops: <Sign symbol={SYMBOLS.oops} />,
  sorry: <Sign symbol={SYMBOLS.sorry} />,
  plain: <i class="plain-block" />,
  add: <Icon name="plus" />,
  remove: <Icon name="bin" />,
};

function pointsOf(part: Part, track: Track, layout: Layout): Point[] {
  if (part === "trunk") return layout.trunk.slice(1);
  return pathOf(part === "left" ? "shwuuu" : "gloop", track, layout).slice(layout.trunk.length);
}

function nameOf(symbol: string): string {
  return t(
    symbol === SYMBOLS.oops
      ? "block.oops"
      : symbol === SYMBOLS.sorry
        ? "block.sorry"
        : "block.plain",
  );
}

/** The track with a button on each block, the tools, and each part's length. */
export function TrackEditor({
  track,
  onChange,
}: {
  track: Track;
  onChange(track: Track): void;
}): JSX.Element {
  const [tool, setTool] = useState<Tool>("oops");
  function edit(part: Part, place: number, using: Tool): void {
    try {
      onChange(edited(track, part, place, using));
      play("pick");
    } catch (error) {
      notify(messageOf(error));
    }
  }
  return (
    <>
      <Choice
        class="builder-tools"
        legend={t("builder.tool")}
        options={TOOLS.map((value) => ({
          value,
          label: t(`builder.tool.${value}`),
          picture: TOOL_PICTURES[value],
        }))}
        value={tool}
        onChange={setTool}
      />
      <div class="builder-board" style={{ "--blocks": countOf(track) }}>
        <Blocks track={track}>
          {(layout) =>
            PARTS.flatMap((part) =>
              pointsOf(part, track, layout).map((point, place) => (
                <button
                  key={`${part} ${place}`}
                  type="button"
                  class="track-button"
                  style={placed(point)}
                  aria-label={t("builder.block", {
                    part: t(`part.${part}`),
                    number: place + 1,
                    symbol: nameOf(track[part][place] ?? ""),
                  })}
                  onClick={() => edit(part, place, tool)}
                />
              )),
            )
          }
        </Blocks>
      </div>
      <div class="builder-lengths">
        {PARTS.map((part) => {
          const [name, last] = [{ part: t(`part.${part}`) }, track[part].length - 1];
          return (
            <p key={part} data-part={part}>
              <span>{name.part}</span>
              <IconButton
                icon="minus"
                label={t("builder.shorter", name)}
                onClick={() => edit(part, last, "remove")}
              />
              <b>{last + 1}</b>
              <IconButton
                icon="plus"
                label={t("builder.longer", name)}
                onClick={() => edit(part, last, "add")}
              />
            </p>
          );
        })}
        <small class="quiet" role="status">
          {t("builder.count", { count: countOf(track), most: MOST_BLOCKS })}
        </small>
      </div>
    </>
  );
}
