"""Recipes into the cookbook from files and web pages, and out again."""

from collections.abc import Iterator

import streamlit as st

from ladle.api.cookbook import ImportProgress, ImportReport
from ladle_app.feedback import attempt
from ladle_app.look.drawing import draw
from ladle_app.look.words import count
from ladle_app.visit import Visit

_SKIPPED_SHOWN = 200


def show(visit: Visit) -> None:
    draw("heading", "Import and export", "Importing a recipe again updates it.")
    with st.form("link"):
        draw("section", "From a web page")
        url = st.text_input("The recipe's address", placeholder="https://").strip()
        if st.form_submit_button("Import page", type="primary"):
            if url:
                _show_import(visit.client.import_url(url))
            else:
                draw("note", "problem", "Paste the address of a recipe first.")

    with st.form("files"):
        formats = "Mealie, Paprika, Tandoor, Nextcloud, Cooklang, schema.org JSON or a saved page."
        draw("section", "From files", formats)
        files = st.file_uploader("Files", accept_multiple_files=True, label_visibility="collapsed")
        if st.form_submit_button("Import files", type="primary"):
            for file in files:
                draw("row", file.name)
                _show_import(visit.client.import_file(file, file.name))
            if not files:
                draw("note", "problem", "Choose a file first.")

    with st.container(key="panel-export"):
        draw("section", "Export", "The whole cookbook as schema.org JSON Lines.")
        st.download_button(
            "Download the cookbook",
            lambda: b"".join(visit.client.export_cookbook()),
            "ladle-cookbook.jsonl",
            "application/x-ndjson",
            icon=":material/download:",
            on_click="ignore",
        )


def _show_import(steps: Iterator[ImportProgress]) -> None:
    # Each thing drawn here takes the place of the last.
    with st.empty(), attempt():
        st.progress(0, "Reading")
        for step in steps:
            if step.report:
                _draw_report(step.report)
            elif step.total:
                st.progress(min(step.done / step.total, 1.0), f"{step.done:,} of {step.total:,}")


def _draw_report(report: ImportReport) -> None:
    skipped = report.skipped
    with st.container():
        draw(
            "note",
            "caution" if skipped else "good",
            f"{count(report.imported, 'recipe')} added, {report.updated:,} updated, "
            f"{len(skipped):,} skipped.",
        )
        if skipped:
            lines = [f"{entry.item}: {entry.reason}" for entry in skipped[:_SKIPPED_SHOWN]]
            if unshown := len(skipped) - len(lines):
                lines.append(f"And {unshown:,} more.")
            draw("words", "\n".join(lines))
