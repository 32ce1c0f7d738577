import { SquareIcon } from "../art/SquareIcon";
import type { EditionDocument } from "../generated/protocol";
import { useText } from "../i18n";
import { deckIcon, groupStyle } from "./position";
import "../art/looks.css";
import "./cards.css";

/** A card from one of the decks: its story, and what it tells its drawer to do. */
export function CardFace({ edition, card: id }: { edition: EditionDocument; card: string }) {
  const { local, group, cardInstruction } = useText();
  const card = edition.cards.find((each) => each.id === id);
  if (!card) return null;
  const colour = edition.decks.find((deck) => deck.id === card.deck)?.colour;
  const [title, story] = [local(card.title), local(card.text)];
  return (
    <div class="card-face" data-look={edition.look} style={groupStyle(colour)}>
      <p class="card-deck">
        <SquareIcon name={deckIcon(edition, card.deck)} />
        {title || group(card.deck)}
      </p>
      <div class="card-body">
        {story && <p class="card-story">{story}</p>}
        <p class="card-instruction">{cardInstruction(id)}</p>
      </div>
    </div>
  );
}
