"""The turns of a thread, with what can be done about the newest."""

from collections.abc import Sequence

import streamlit as st

from ladle.api.cards import Card
from ladle.api.chat import EMERGENCY, PLANNER, ChatRequest, PastTurn, Pending, Thread
from ladle.api.people import Table
from ladle.kitchen.people import RULES
from ladle_app.cards import Shelf
from ladle_app.feedback import change
from ladle_app.look.drawing import draw, literal
from ladle_app.look.scripts import scroll_to
from ladle_app.look.words import count, listed, need_name, whom
from ladle_app.pages.chat.buttons import show_buttons
from ladle_app.pages.chat.on_hand import show_on_hand
from ladle_app.table import show_visitors
from ladle_app.visit import Conversation, Visit

# Characters: about six lines on a phone.
_SHORT_REPLY = 240
# The page that shows what a tool has changed.
_FOLLOW_UPS = {
    "pantry": ("pantry", "Open the pantry"),
    "plan_meals": ("plan", "Open the plan"),
    "shopping_list": ("shopping", "Open the shopping list"),
}


def draw_request(request: ChatRequest) -> None:
    lines = [request.message] if request.message else []
    if request.photos:
        lines.append(f"Sent {count(len(request.photos), 'photo')}")
    # In the words that the API stores for a tap.
    if request.ingredients:
        lines.append(f"I have {listed(request.ingredients)}.")
    if request.remove_ingredients:
        lines.append(f"I don't have {listed(request.remove_ingredients)}.")
    draw("asked", "\n".join(lines))


def draw_answer(text: str) -> None:
    if EMERGENCY in text:
        # First aid for choking or poison comes before it.
        first, advice, rest = text.partition(EMERGENCY)
        draw("emergency", " ".join((first + advice).split()), rest.strip())
    else:
        draw("answer", text)


def show_transcript(
    visit: Visit, thread: Thread | None, table: Table | None, *, resting: bool
) -> None:
    """`resting` is whether the stored thread's last turn is the last thing on the page."""
    reply = visit.conversation.reply
    turns = thread.turns if thread else []
    # Emergency advice is given even when its turn cannot be stored.
    unstored = reply if reply and all(turn.run_id != reply.run_id for turn in turns) else None
    if thread and table:
        shelf = Shelf(visit, table, thread.id)
        *earlier, last = turns
        for turn in earlier:
            _show_earlier(visit, shelf, turn)
        if resting and not unstored:
            with st.container(key="newest"):
                _show_newest(visit, shelf, thread, _as_replied(thread, visit.conversation, table))
        else:
            _show_earlier(visit, shelf, last)
    else:
        # No card is drawn for a table that could not be read, but the words may be urgent.
        for turn in turns:
            _draw_words(turn)
    if unstored:
        with st.container(key="unstored"):
            draw_answer(unstored.response)
            scroll_to("unstored", occasion=unstored.run_id)


def _as_replied(thread: Thread, conversation: Conversation, table: Table) -> PastTurn:
    """The last turn with its scaled and Spoonacular cards, for as long as its reply stands."""
    turn, reply = thread.turns[-1], conversation.reply
    if (
        reply
        and reply.run_id == turn.run_id
        and conversation.replied_for == table
        # Settling one rewords the stored reply.
        and all(pending in thread.pending for pending in reply.pending)
        and _screening(reply.recipes) == _screening(turn.recipes)
    ):
        whole = {"response": reply.response, "recipes": reply.recipes, "outside_recipes": []}
        return turn.model_copy(update=whole)
    return turn


def _screening(cards: Sequence[Card]) -> dict[str, object]:
    return {card.id: (card.verdict, card.cautions) for card in cards if card.in_cookbook}


def _show_earlier(visit: Visit, shelf: Shelf, turn: PastTurn) -> None:
    _draw_words(turn)
    if turn.recipes:
        label = count(len(turn.recipes), "recipe")
        with st.expander(label, key=f"recipes-{turn.run_id}", on_change="rerun"):
            if st.session_state[f"recipes-{turn.run_id}"]:
                shelf.show(turn.recipes, key=turn.run_id)
    _show_outside(visit, shelf, turn)
    _draw_author_and_tools(turn)


def _show_newest(visit: Visit, shelf: Shelf, thread: Thread, turn: PastTurn) -> None:
    _draw_words(turn)
    scroll_to("newest", occasion=turn.run_id)
    if EMERGENCY in turn.response:
        return
    reply = visit.conversation.reply
    if reply and reply.run_id == turn.run_id and reply.label and reply.label.text:
        draw("label_text", reply.label)
    if thread.unmet:
        draw("aside", f"Not done: {'; '.join(thread.unmet)}")
    show_buttons(visit, thread)
    for pending in thread.pending:
        _show_pending(visit, pending)
    # Also here, since on a phone the chips have scrolled away by the time that this is read.
    named = [one for one in shelf.table.visitors if one.name.casefold() in turn.message.casefold()]
    show_visitors(visit.user, named, thread.id, key="named")
    for tool, (page, label) in _FOLLOW_UPS.items():
        if tool in turn.tools_called:
            visit.link(page, label, "arrow_forward")
    # The list waits until after the cards if it would push them off a phone's screen.
    is_crowded = thread.question or thread.undo or len(turn.response) > _SHORT_REPLY
    foods_lead = (thread.ingredients or thread.maybe) and not (turn.recipes and is_crowded)
    if foods_lead:
        show_on_hand(visit, thread)
    if turn.recipes:
        shelf.show(turn.recipes, key=turn.run_id)
    _show_outside(visit, shelf, turn)
    if turn.recipes and "search_recipes" in turn.tools_called:
        more = ChatRequest(message="Show me more")
        st.button("Show me more", on_click=visit.conversation.ask, args=(more,))
    if not foods_lead:
        show_on_hand(visit, thread)
    _draw_author_and_tools(turn)


def _draw_words(turn: PastTurn) -> None:
    photo = not {"detect_ingredients", "check_label"}.isdisjoint(turn.tools_called)
    draw("asked", turn.message or ("Sent a photo" if photo else "Changed the foods on hand"))
    draw_answer(turn.response)


def _draw_author_and_tools(turn: PastTurn) -> None:
    author = {
        PLANNER: "Ladle's built-in planner (rules, not a language model)",
        "none": "Ladle's own rules",
    }.get(turn.model, turn.model)
    tools = f" · Tools: {', '.join(turn.tools_called)}" if turn.tools_called else ""
    draw("aside", f"Answered by {author}{tools}")


def _show_outside(visit: Visit, shelf: Shelf, turn: PastTurn) -> None:
    if links := [link for link in turn.outside_recipes if link.id not in shelf.unwanted]:
        with st.expander(f"{count(len(links), 'recipe')} from Spoonacular, not checked since"):
            draw("aside", "Ladle may not keep these. Opening one checks it for your table again.")
            for link in links:
                if st.button(
                    literal(link.title), key=f"outside-{turn.run_id}-{link.id}", wrap=True
                ):
                    visit.go("cook", recipe=link.id, thread=visit.conversation.thread_id)


def _show_pending(visit: Visit, pending: Pending) -> None:
    need, who = need_name(pending.allergen), whom(pending.person)
    if pending.allergen in RULES:
        kind, kept, lifted = "rule", f"still {need}", f"no longer {need}"
        question = f"Lift the rule “{need}” for {who}? Ladle would no longer go by it."
    else:
        kind, kept, lifted = "allergy", f"still no {need}", f"{need} is allowed"
        question = f"Allow {need} for {who} again? Recipes with it would be shown."
    with st.container(key=f"panel-pending-{pending.id}"):
        draw("note", "caution", question)
        with st.container(horizontal=True):
            if st.button(f"Keep the {kind}", key=f"keep-{pending.id}", type="primary"):
                with change(f"Kept for {who}: {kept}."):
                    visit.user.keep_allergy(pending.id)
            if st.button(f"Lift the {kind}", key=f"lift-{pending.id}"):
                with change(f"Lifted for {who}: {lifted}."):
                    visit.user.lift_allergy(pending.id)
