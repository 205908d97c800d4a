// This comes first, since it must run before any schema is made.
import "./no-eval.ts";
import "@fontsource-variable/inter";
import "@mantine/core/styles.css";
import "@mantine/notifications/styles.css";
import "./page.css";
import { createRoot } from "react-dom/client";
import { App } from "./frame/app.tsx";
import { followWorkbench } from "./state/follow.ts";

followWorkbench();
createRoot(document.getElementById("root") as HTMLElement).render(<App />);
