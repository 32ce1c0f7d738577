import "./ui/styles.css";
import "./app/app.css";
import { start } from "./app/start";
import { serverBackend } from "./backend/server";

start(serverBackend);
