import { Component, type ReactNode, Suspense } from "react";
import { useMessages } from "./i18n";

class Catcher extends Component<{ fallback: ReactNode; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children;
  }
}

/** Around a part of the app that is fetched only when it is first shown. */
export function Later({ children }: { children: ReactNode }): ReactNode {
  const t = useMessages();
  const failure = (
    <p className="problem" role="alert">
      {t.pageFailed}
    </p>
  );
  return (
    <Catcher fallback={failure}>
      <Suspense fallback={<p className="thinking">{t.loading}</p>}>{children}</Suspense>
    </Catcher>
  );
}
