import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { loadEngine } from "./engine";
import { followLanguage, messages } from "./i18n";
import { loadProgress } from "./progress/saved";
import { ignoreRepeats } from "./repeats";
import "./styles/base.css";
import "./styles/tiles.css";
import "virtual:tile-art.css";
import "./styles/pages.css";
import "./styles/analyze.css";
import "./styles/reference.css";

const root = createRoot(document.getElementById("root") as HTMLElement);
const loading = loadEngine();
const splash = followLanguage().then(() => root.render(<p className="splash">{messages.get().loading}</p>));

splash
  .then(() => loading)
  .then(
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
          {messages.get().loadFailed}
        </p>,
      ),
  );
