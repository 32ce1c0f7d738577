import "../ui/styles.css";
import "../app/app.css";
import { start } from "../app/start";
import { offlineBackend } from "./backend";

start(offlineBackend());
