import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { goHome } from "../../client/router";
import { Art } from "../../kit/Art";
import { Logo } from "../../kit/art/logo";
import { Button } from "../../kit/Button";
import { Launch } from "./Launch";
import { t } from "./words";
import "./page.css";

export function useTitle(title?: string): void {
  const whole = title ? t("page_title", { title }) : t("product");
  useEffect(() => {
    document.title = whole;
  }, [whole]);
}

/** A page that only says one thing. */
export function Splash({
  title,
  children,
}: {
  title: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <main class="splash">
      <Art>
        <Logo />
      </Art>
      <h1>{title}</h1>
      {children}
    </main>
  );
}

export function Loading(): JSX.Element {
  return (
    <Splash title={t("loading")}>
      <Launch />
    </Splash>
  );
}

export function Deleted(): JSX.Element {
  return (
    <Splash title={t("deleted")}>
      <p role="alert">{t("deleted.text")}</p>
      <Button icon="home" tone="sun" onClick={goHome}>
        {t("home")}
      </Button>
    </Splash>
  );
}

export function ErrorPage({ message }: { message: string }): JSX.Element {
  return (
    <Splash title={t("trouble")}>
      <p role="alert">{message}</p>
      <div class="buttons">
        <Button icon="again" onClick={() => location.reload()}>
          {t("try_again")}
        </Button>
        <Button icon="home" tone="sun" onClick={goHome}>
          {t("home")}
        </Button>
      </div>
    </Splash>
  );
}
