"""The chat page: the thread so far, the turn under way, and the ways to ask."""

import base64
from collections.abc import Sequence

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from ladle.api.chat import ChatRequest, Thread
from ladle.api.errors import LadleError
from ladle.api.household import Profile
from ladle.kitchen.people import Person
from ladle_app.cards import Shelf
from ladle_app.feedback import attempt
from ladle_app.look.drawing import draw
from ladle_app.look.scripts import scroll_to
from ladle_app.pages.chat.live import take_turn
from ladle_app.pages.chat.transcript import draw_request, show_transcript
from ladle_app.pages.chat.welcome import show_welcome
from ladle_app.visit import Conversation, Visit

_PHOTO_TYPES = ("jpg", "jpeg", "png", "webp", "heic", "heif")
_MAX_PHOTO_MB = 100
_EXAMPLES = (
    "I have chicken, rice and peppers",
    "Something vegetarian in 30 minutes",
    "Is pesto OK for us?",
    "Plan dinners for this week",
)


def show(visit: Visit) -> None:
    # The address names the thread, so that a reload keeps it.
    thread_id = st.query_params.get("thread")
    if thread_id != visit.conversation.thread_id:
        visit.conversation = Conversation(thread_id)
    conversation = visit.conversation
    _show_composer(visit)
    request, conversation.queued = conversation.queued, None
    if request:
        conversation.failed = None

    # Whatever cannot be read, a message is still sent: it may be an emergency.
    thread = profile = None
    header = st.container()
    with st.container(), attempt():
        profile = visit.user.profile()
        thread = _stored_thread(visit)
        if not (thread or request or conversation.reply):
            _show_opening(visit, profile)
    if profile:
        with header:
            _show_header(visit, profile, thread.guests if thread else [])
    with st.container(), attempt():
        show_transcript(visit, thread, profile, resting=not (request or conversation.failed))
    if request:
        take_turn(visit, request)
    elif conversation.failed:
        _show_failure(visit, *conversation.failed)


def _stored_thread(visit: Visit) -> Thread | None:
    if not visit.conversation.thread_id:
        return None
    try:
        thread = visit.user.thread(visit.conversation.thread_id)
    except LadleError as error:
        if error.code != "not_found":
            raise
        return None
    return thread if thread.turns else None


def _show_header(visit: Visit, profile: Profile, guests: Sequence[Person]) -> None:
    with st.container(key="table", horizontal=True, vertical_alignment="center", gap="xsmall"):
        draw("table", profile.people, guests)
        if visit.conversation.thread_id and st.button("New chat", icon=":material/edit_square:"):
            visit.conversation = Conversation()
            visit.go("chat")
        if st.button("Earlier chats", icon=":material/history:"):
            visit.go("chats")


def _show_opening(visit: Visit, profile: Profile) -> None:
    show_welcome(visit.user, profile)
    draw("heading", "What shall we cook?", "Tell me what you have, or send a photo of it.")
    with st.container(horizontal=True, gap="xsmall"):
        for example in _EXAMPLES:
            st.button(
                example, on_click=visit.conversation.ask, args=(ChatRequest(message=example),)
            )
    _show_tonight(visit)


def _show_tonight(visit: Visit) -> None:
    if tonight := [day.recipe for day in visit.user.plan(days=1).days if not day.cooked]:
        draw("section", "Planned for tonight")
        Shelf(visit).show(tonight, key="tonight")


def _show_failure(visit: Visit, request: ChatRequest, error: LadleError) -> None:
    with st.container(key="newest"):
        draw_request(request)
        draw("note", "info" if error.code == "refused" else "problem", error.message)
        if error.reply().retryable:
            st.button("Send it again", on_click=visit.conversation.ask, args=(request,))
        scroll_to("newest", occasion=error.message)


def _show_composer(visit: Visit) -> None:
    # Not Streamlit's own bottom bar, which scrolls past a reply's words to its last card.
    with st.container(key="composer", horizontal=True, wrap=False, vertical_alignment="center"):
        sent = st.chat_input(
            "Ask, or add a photo",
            key="message",
            accept_file="multiple",
            file_type=_PHOTO_TYPES,
            max_upload_size=_MAX_PHOTO_MB,
            submit_mode="disable",
        )
        if st.button("Take a photo", icon=":material/photo_camera:", key="icon-camera"):
            _show_camera(visit)
    if sent:
        visit.conversation.ask(ChatRequest(message=sent.text, images=_encoded(sent.files)))


@st.dialog("Take a photo")
def _show_camera(visit: Visit) -> None:
    draw("aside", "A few foods on a counter work best. Photos are never stored.")
    if photo := st.camera_input("Camera", label_visibility="collapsed", resolution="1080p"):
        visit.conversation.ask(ChatRequest(images=_encoded([photo])))
        st.rerun()


def _encoded(photos: Sequence[UploadedFile]) -> list[str]:
    return [base64.b64encode(photo.getvalue()).decode() for photo in photos]
