import { loadWords } from "./language";
import { loadStyles } from "./styles";

/** Fetched code, once its styles and words are in. */
export async function withAssets<Code>(fetching: Promise<Code>): Promise<Code> {
  const code = await fetching;
  await Promise.all([loadStyles(), loadWords()]);
  return code;
}
