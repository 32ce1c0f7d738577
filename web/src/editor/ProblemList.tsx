import type { InputProblem } from "../generated/protocol";
import { useText } from "../i18n";
import { Button, Icon } from "../ui";

interface ProblemListProps {
  problems: InputProblem[];
  /** Also says where each problem is. */
  placed?: boolean;
  /** Gives each a button that leads to it. */
  onShow?: (problem: InputProblem) => void;
}

export function ProblemList({ problems, placed, onShow }: ProblemListProps) {
  const { t, say } = useText();
  if (problems.length === 0) return null;
  return (
    <ul class="editor-problems">
      {problems.map((problem, index) => (
        <li key={index} data-severity={problem.severity}>
          <Icon name={problem.severity === "error" ? "warning" : "hint"} />
          <p class="grow">
            <span class="sr-only">{t(`editor.severity.${problem.severity}`)} </span>
            {placed && <b>{say(problem.place)}</b>} {say(problem.cause)} {say(problem.fix)}
          </p>
          {onShow && <Button onPress={() => onShow(problem)}>{t("editor.show")}</Button>}
        </li>
      ))}
    </ul>
  );
}
