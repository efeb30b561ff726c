import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Track } from "../../client/generated/wire";
import { Sign } from "../../games/between-us/Block";
import { countOf, PARTS } from "../../games/between-us/tracks";
import { IconButton } from "../../kit/Button";
import { Choice } from "../../kit/Choice";
import { report } from "../../kit/errors";
import { Icon } from "../../kit/Icon";
import { play } from "../../kit/sound";
import { EditableMap } from "./EditableMap";
import { edited, MOST_BLOCKS, type Part, SYMBOLS, TOOLS, type Tool } from "./editing";
import { t } from "./words";

const TOOL_PICTURES: Record<Tool, JSX.Element> = {
  oops: <Sign symbol={SYMBOLS.oops} />,
  sorry: <Sign symbol={SYMBOLS.sorry} />,
  plain: <i class="plain-block" />,
  add: <Icon name="plus" />,
  remove: <Icon name="bin" />,
};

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
      report(error);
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
      <EditableMap track={track} onTap={(part, place) => edit(part, place, tool)} />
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
