import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { loadEngine } from "./engine";
import { messagesFor } from "./i18n";
import { loadProgress } from "./progress/saved";
import { ignoreRepeats } from "./repeats";
import { settings } from "./settings";
import "./styles/base.css";
import "./styles/tiles.css";
import "virtual:tile-art.css";
import "./styles/pages.css";
import "./styles/analyze.css";
import "./styles/reference.css";

const root = createRoot(document.getElementById("root") as HTMLElement);
const t = messagesFor(settings.get().language);
root.render(<p className="splash">{t.loading}</p>);

loadEngine().then(
  () => {
    loadProgress();
    addEventListener("storage", loadProgress);
    ignoreRepeats();
    root.render(
      <StrictMode>
        <App />
      </StrictMode>,
    );
    // Browsers offer service workers only on https and localhost.
    if (import.meta.env.PROD) navigator.serviceWorker?.register("./service-worker.js");
  },
  () =>
    root.render(
      <p className="splash" role="alert">
        {t.loadFailed}
      </p>,
    ),
);
