import { useRef, useState } from "preact/hooks";
import type { SheetReading, SheetUpload } from "../../../client/generated/wire";
import { readSheet } from "../files";

export interface Preview {
  /** The file, with all that the teacher has said about it. */
  upload: SheetUpload;
  reading: SheetReading;
}

interface Previewing {
  preview: Preview | undefined;
  /** Whether the reading is behind what the teacher has said. */
  isStale: boolean;
  show(upload: SheetUpload): Promise<void>;
  clear(): void;
}

/** Only the answer to the latest change is shown. If that change fails, it is taken back. */
export function usePreview(): Previewing {
  const [read, setRead] = useState<Preview>();
  const [pending, setPending] = useState<SheetUpload>();
  const latest = useRef<SheetUpload | undefined>(undefined);
  async function show(upload: SheetUpload): Promise<void> {
    latest.current = upload;
    setPending(upload);
    try {
      const reading = await readSheet(upload);
      if (latest.current === upload) setRead({ upload, reading });
    } finally {
      if (latest.current === upload) setPending(undefined);
    }
  }
  function clear(): void {
    latest.current = undefined;
    setRead(undefined);
    setPending(undefined);
  }
  const preview = read && { ...read, upload: pending ?? read.upload };
  return { preview, isStale: pending !== undefined, show, clear };
}
