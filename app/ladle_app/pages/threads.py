"""Earlier chats: open one, or delete it."""

from zoneinfo import ZoneInfo

import streamlit as st

from ladle_app.feedback import change, confirmed
from ladle_app.look.drawing import draw, literal
from ladle_app.look.words import short_date
from ladle_app.paging import page_of
from ladle_app.visit import Conversation, Visit


def show(visit: Visit) -> None:
    draw("heading", "Earlier chats")
    threads = visit.user.threads().threads
    if not threads:
        draw("empty", "forum", "No chats yet", "Ask for a recipe, and the chat will be kept here.")
        visit.link("chat", "Start a chat", "chat_bubble")
        return
    zone_name = visit.user.settings().timezone
    rows = st.container(key="panel-rows")
    for thread in page_of(threads, key="threads"):
        when = thread.updated_at.astimezone(ZoneInfo(zone_name) if zone_name else None)
        with rows, st.container(horizontal=True, wrap=False, vertical_alignment="center"):
            with st.container(gap=None):
                title = literal(thread.title or "A photo or a list of foods")
                if st.button(title, key=f"open-{thread.id}", type="tertiary"):
                    visit.go("chat", thread=thread.id)
                draw("aside", f"{short_date(when)}, {when:%H:%M}")
            warning = "This deletes the chat. Your household's allergies stay as they are."
            if confirmed("Delete", warning, key=f"delete-{thread.id}"):
                with change("Chat deleted."):
                    visit.user.delete_thread(thread.id)
                    if thread.id == visit.conversation.thread_id:
                        visit.conversation = Conversation()
