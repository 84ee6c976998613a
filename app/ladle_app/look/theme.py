"""Colours, type and the icon."""

from pathlib import Path

_FOLDER = Path(__file__).parent

STYLES = _FOLDER / "styles.css"
ICON = str(_FOLDER / "ladle.svg")
THEME = {
    "base": "light",
    "primaryColor": "#A8401C",
    "backgroundColor": "#FBF7F0",
    "secondaryBackgroundColor": "#F2EADC",
    "textColor": "#2A2420",
    "linkColor": "#8F3413",
    "borderColor": "#D3C6B1",
    "headingFont": "serif",
    "headingFontSizes": ["2rem", "1.5rem", "1.2rem"],
    "headingFontWeights": [600, 600, 600],
    "baseRadius": "0.7rem",
    "showWidgetBorder": True,
}
