"""A turn from start to end: mask, read, note allergies, guard, read photos, load, loop, store."""

import asyncio
import logging
import uuid
from dataclasses import replace
from datetime import UTC, datetime

import sqlalchemy as sa
from langchain_core.messages import ToolCall
from sqlalchemy.exc import SQLAlchemyError

from ladle.api.chat import MAX_MESSAGE_LENGTH, ChatReply, ChatRequest, Metadata
from ladle.api.errors import LadleError
from ladle.kitchen.addresses import addresses_in, without_addresses
from ladle.photos import prepare_photos
from ladle.telemetry import trace_id
from ladle_agent.household import wording
from ladle_agent.household.buttons import Tap, find_tap
from ladle_agent.household.households import NOT_OF_THE_HOUSEHOLD, read_household
from ladle_agent.household.questions import SPENT
from ladle_agent.household.tastes import UNMOVED, read_tastes
from ladle_agent.reading.floor.masking import mask_personal_data
from ladle_agent.reading.labels import Act, Topic
from ladle_agent.recipes.never_again import read_unwanted
from ladle_agent.storage import threads
from ladle_agent.storage.admission import Admission
from ladle_agent.storage.threads import StoredCard, StoredTurn
from ladle_agent.tools.context.notices import screening_notices
from ladle_agent.tools.context.reply import Emit
from ladle_agent.tools.diets import set_thread_diet
from ladle_agent.tools.photos import DETECT
from ladle_agent.tools.service import INJECTION, DeclinedError
from ladle_agent.turn import labels
from ladle_agent.turn.addresses import asks_no_more, import_addresses
from ladle_agent.turn.advice import give_safety_advice, needs_no_model
from ladle_agent.turn.first_aid import first_aid
from ladle_agent.turn.graph import Loop
from ladle_agent.turn.needs import note_allergies, seat_named_guests
from ladle_agent.turn.prompt import SUMMED_UP_TURNS
from ladle_agent.turn.receipts import brings_receipt, stock_receipt
from ladle_agent.turn.services import Services
from ladle_agent.turn.steps import run_tool
from ladle_agent.turn.taps import carry_out
from ladle_agent.turn.thread_reading import remember_subject
from ladle_agent.turn.turn import Turn
from ladle_agent.upkeep.troubleshooting import record_failures

_log = logging.getLogger(__name__)

_ADVICE_STANDS = "No recipe changes the safety advice above."
_NOT_KEPT = "(The rest drew on a Spoonacular recipe, which may not be stored.)"


class Chat:
    def __init__(self, services: Services, admission: Admission, loop: Loop) -> None:
        self._services = services
        self._admission = admission
        self._loop = loop

    async def answer(
        self, request: ChatRequest, speaker_id: str | None, emit: Emit = lambda _: None
    ) -> ChatReply:
        """Run one turn. Nothing is emitted until the turn has been accepted."""
        services = self._services
        thread_id = request.thread_id or request.session_id
        tap = None
        if request.choice:
            tap = await services.database.read(
                find_tap, request.user_id, speaker_id, thread_id, request.choice
            )
        thread_id = tap.thread_id if tap else thread_id or uuid.uuid4().hex
        try:
            # An address is no wording: "/nut-allergy-cake" says nothing about anyone.
            message = without_addresses(_validated_message(request, tap))
            turn = Turn(
                services,
                emit,
                user_id=request.user_id,
                speaker_id=speaker_id,
                thread_id=thread_id,
                message=mask_personal_data(message),
            )
            if await asyncio.to_thread(services.reader.sounds_urgent, turn.dialogue.message):
                await self._answer_emergency(turn, request)
            else:
                await self._answer(turn, request, tap)
        except LadleError as error:
            services.metrics.turns.labels(error.code).inc()
            error.thread_id = thread_id
            raise
        services.metrics.turns.labels(
            "degraded" if turn.reply.failures - {"empty_search"} else "ok"
        ).inc()
        services.metrics.turn_seconds.observe(turn.reply.seconds)
        return _completed(turn, explain=request.explain)

    async def _answer(self, turn: Turn, request: ChatRequest, tap: Tap | None) -> None:
        # The cook may close the page at once; what they said of allergies is kept regardless.
        noted = await asyncio.shield(note_allergies(turn, request))
        if turn.dialogue.reading.is_emergency:
            await self._answer_emergency(turn, request, noted)
            return
        if not turn.diners.household.knows(request.eating or ()):
            raise LadleError("bad_request", _after_noting(turn, noted, NOT_OF_THE_HOUSEHOLD))
        if request.choice and not tap:
            raise LadleError("not_found", _after_noting(turn, noted, SPENT))
        try:
            if turn.dialogue.reading.is_injection:
                raise DeclinedError(INJECTION)
            async with self._admission.admit(
                turn.diners.user_id, turn.dialogue.thread_id, turn.run_id
            ):
                await _prepare_photos(turn, request)
                await _load(turn)
                turn.reply.progress("Reading your message")
                labels.set_label_aside(turn)
                await give_safety_advice(turn)
                turn.reply.say(noted)
                if tap:
                    await carry_out(turn, tap)
                turn.questions.ask_about_open_doubts()
                await seat_named_guests(turn)
                await _apply_fields(turn, request)
                if await brings_receipt(turn, typed := request.message or ""):
                    await stock_receipt(turn, typed)
                elif not (await self._do_as_asked(turn, addresses_in(typed)) or tap):
                    turn.reply.say(wording.eating(turn.diners.table))
                await _close(turn)
                await _store(turn, _as_asked(turn, request, tap))
        except DeclinedError as refusal:
            raise LadleError("refused", _after_noting(turn, noted, str(refusal))) from None

    async def _do_as_asked(self, turn: Turn, addresses: list[str]) -> bool:
        """False if nothing was asked. A label is answered last, for the table as it then is."""
        dialogue = turn.dialogue
        if dialogue.photos and turn.services.settings.image_detection_mode == "pre-hook":
            await run_tool(turn, DETECT, ToolCall(name=DETECT.name, args={}, id=None))
        is_asked = labels.keep_other_requests(turn) if dialogue.has_label else dialogue.message
        # The address on a pack is its maker's, and no recipe.
        if addresses and not dialogue.has_label:
            await import_addresses(turn, addresses)
            is_asked = not asks_no_more(dialogue.message)
        is_asked = is_asked or dialogue.brought_foods or bool(dialogue.photos)
        if is_asked and not needs_no_model(turn):
            await self._loop.run(turn)
        if not dialogue.has_label:
            return bool(is_asked or addresses)
        await labels.answer_label(turn)
        return True

    async def _answer_emergency(
        self, turn: Turn, request: ChatRequest, noted: str | None = None
    ) -> None:
        """The advice comes first, and no limit or fault may stand in its way.

        `noted` is None until the message has been read.
        """
        turn.reply.say(first_aid(turn.dialogue.message))
        try:
            if noted is None:
                noted = await asyncio.shield(note_allergies(turn, request, is_urgent=True))
            turn.reply.say(_after_noting(turn, noted))
            async with self._admission.admit(
                turn.diners.user_id, turn.dialogue.thread_id, turn.run_id
            ):
                await _load(turn)
                await _store(turn, turn.typed)
        except (LadleError, SQLAlchemyError):
            _log.warning("Emergency advice was given, but its turn could not be stored")


def _after_noting(turn: Turn, noted: str, rest: str = "") -> str:
    """For a turn that ends with no buttons, and must still say what it has kept."""
    return " ".join(filter(None, [noted, wording.in_doubt(turn.diners.suspected), rest]))


def _validated_message(request: ChatRequest, tap: Tap | None) -> str:
    message = (request.message or "").strip()
    if len(message) > MAX_MESSAGE_LENGTH:
        raise LadleError(
            "too_large", f"That message is too long: I read up to {MAX_MESSAGE_LENGTH} characters."
        )
    if not (message or request.photos or request.has_fields or request.eating or request.choice):
        raise LadleError("bad_request", "Send a message, a photo or a list of ingredients.")
    # A client may send the label along, and that says nothing more.
    return "" if tap and message == tap.label else message


def _as_asked(turn: Turn, request: ChatRequest, tap: Tap | None) -> str:
    """The message to keep. A tap on a food has none, so it is put into words."""
    if tap:
        return f"{tap.label}\n{turn.typed}".strip()
    if turn.dialogue.pasted and turn.dialogue.pasted.barcode:
        return f"{turn.dialogue.message}\nBarcode {turn.dialogue.pasted.barcode}".strip()
    if addresses_in(request.message or ""):
        return mask_personal_data((request.message or "").strip())
    if turn.typed or request.photos:
        return turn.typed
    taps = {"I have": request.ingredients, "I don't have": request.remove_ingredients}
    said = (f"{words} {wording.listed(names)}." for words, names in taps.items() if names)
    return mask_personal_data(" ".join(said))[:MAX_MESSAGE_LENGTH]


async def _prepare_photos(turn: Turn, request: ChatRequest) -> None:
    if request.photos:
        photos = await prepare_photos(request.photos, turn.services.settings)
        turn.dialogue.photos = {f"photo-{number}": photo for number, photo in enumerate(photos, 1)}


async def _load(turn: Turn) -> None:
    services = turn.services

    def read_thread(connection: sa.Connection, user_id: str) -> None:
        last = services.settings.max_history + SUMMED_UP_TURNS
        turn.dialogue.state = threads.open_thread(connection, user_id, turn.dialogue.thread_id)
        turn.dialogue.history = threads.read_turns(
            connection, user_id, turn.dialogue.thread_id, last
        )
        turn.tastes.never_again = {recipe.id for recipe in read_unwanted(connection, user_id)}
        turn.tastes.memories = read_tastes(connection, user_id)[::-1]
        turn.questions.load(connection, user_id)
        household = read_household(connection, user_id, turn.dialogue.thread_id)
        turn.diners.household = replace(household, speaker_id=turn.diners.household.speaker_id)

    await turn.diners.open(read_thread)
    if turn.diners.household.has_unmoved_tastes:
        turn.reply.say_last(UNMOVED)
    if turn.dialogue.message:
        await turn.tastes.recall(turn.dialogue.message)
    is_unnamed = turn.asked_which_food or turn.dialogue.state.allergy_is_unnamed
    turn.dialogue.state.allergy_is_unnamed = is_unnamed and not turn.diners.household.has_allergies


async def _apply_fields(turn: Turn, request: ChatRequest) -> None:
    state = turn.dialogue.state
    if request.ingredients or request.remove_ingredients:
        added = [mask_personal_data(name) for name in request.ingredients or []]
        turn.dialogue.change_on_hand(added, request.remove_ingredients or [])
    if request.diet:
        await set_thread_diet(turn.context, request.diet, by_cook=True)
    if request.cuisine:
        state.cuisine, state.usual_cuisine = None, request.cuisine
    if request.meal_type:
        state.meal_type, state.usual_meal_type = None, request.meal_type
    turn.dialogue.brought_foods = request.has_fields


async def _close(turn: Turn) -> None:
    state, foods = turn.dialogue.state, turn.services.foods
    notices = await screening_notices(turn.reply, turn.diners, state, foods)
    # The state is still the last turn's, whose advice the cook may be pleading against.
    follows_advice = state.was_about_safety and state.topic == Topic.ADVICE
    is_advised = turn.reply.advice or turn.dialogue.reading.of(Act.SAFETY) or follows_advice
    if is_advised and turn.reply.cards:
        notices.insert(0, _ADVICE_STANDS)
    turn.reply.close(notices, turn.questions.close())


async def _store(turn: Turn, message: str) -> None:
    turn.dialogue.remember_cards()
    remember_subject(turn)
    reply = turn.reply
    turn.dialogue.state.unmet = reply.unmet
    turn.dialogue.state.shows_undo = turn.questions.undo is not None
    stored = StoredTurn(
        run_id=turn.run_id,
        created_at=datetime.now(UTC),
        message=message,
        response=f"{reply.own_text} {_NOT_KEPT}" if turn.reply.read_outside_recipe else reply.text,
        cards=[StoredCard(id=card.id, title=card.title, match=card.match) for card in reply.cards],
        tools_called=[use.name for use in turn.tool_uses],
        model=turn.model_name,
    )

    def commit(connection: sa.Connection, user_id: str) -> None:
        threads.store_turn(
            connection, user_id, turn.dialogue.thread_id, turn.dialogue.state, stored
        )
        turn.questions.store(connection, user_id)
        record_failures(connection, turn.reply.failures)

    await turn.diners.write(commit)
    for code in turn.reply.failures:
        turn.services.metrics.failures.labels(code).inc()


def _completed(turn: Turn, *, explain: bool) -> ChatReply:
    cards = turn.reply.cards
    return ChatReply(
        thread_id=turn.dialogue.thread_id,
        session_id=turn.dialogue.thread_id,
        run_id=turn.run_id,
        response=turn.reply.text,
        recipes=cards,
        ingredients=turn.dialogue.state.have,
        maybe=turn.dialogue.maybe,
        preferences=turn.context.preferences,
        pending=turn.reply.pending,
        question=turn.questions.question,
        undo=turn.questions.undo,
        unmet=turn.reply.unmet,
        label=turn.reply.label,
        ui_actions=[
            action
            for action in turn.reply.ui_actions
            if any(card.id == action.recipe_id for card in cards)
        ],
        metadata=Metadata(
            tools_called=[use.name for use in turn.tool_uses],
            tool_calls=turn.tool_uses if explain else [],
            model=turn.model_name,
            response_time_ms=round(turn.reply.seconds * 1000),
            usage=turn.usage,
            trace_id=trace_id(),
        ),
    )
