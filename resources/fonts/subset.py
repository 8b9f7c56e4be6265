#!/usr/bin/env python3
"""Remake the fonts beside this file from Debian's fonts-sil-gentiumplus and fonts-vollkorn.

Needs python3-fonttools and python3-brotli. The toolkit indexes a font's layout tables for every
string that it draws, so all but kerning is dropped. Gentium's licence reserves
its name, so the cut-down fonts take another.
"""
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

INSTALLED = Path("/usr/share/fonts")
FONTS = {
    "GentiumBookPlus-Regular.ttf": ("Rangerbook Text", "Regular"),
    "GentiumBookPlus-Bold.ttf": ("Rangerbook Text", "Bold"),
    "GentiumBookPlus-Italic.ttf": ("Rangerbook Text", "Italic"),
    "Vollkorn-Bold.ttf": ("Rangerbook Display", "Bold"),
}
# Latin, Greek and Cyrillic with their accents, then punctuation and common signs.
LETTERS = "20-24F,2B0-36F,370-52F,1E00-1FFF,2000-206F,20A0-20BF,2116,2122,2190-2195,2212,2248,2260,2264,2265,25A1,25CA,FFFD"
FAMILY, STYLE, UNIQUE, FULL, POSTSCRIPT = 1, 2, 3, 4, 6
COPYRIGHT, VERSION, LICENCE = 0, 5, 13

for source, (family, style) in FONTS.items():
    font = TTFont(next(INSTALLED.rglob(source)), recalcTimestamp=False)
    options = subset.Options(layout_features=["kern"], hinting=False, notdef_outline=True, name_IDs=[COPYRIGHT, VERSION, LICENCE])
    options.drop_tables += ["GSUB", "Silf", "Glat", "Gloc", "Feat", "Sill"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=subset.parse_unicodes(LETTERS))
    cutter.subset(font)
    compact = family.replace(" ", "") + "-" + style
    for field, text in {FAMILY: family, STYLE: style, UNIQUE: compact, FULL: f"{family} {style}", POSTSCRIPT: compact}.items():
        font["name"].setName(text, field, 3, 1, 0x409)
    font.save(Path(__file__).parent / f"{compact}.ttf")

# Phones take Latin-1 alone, so that their first page stays small. Their own serif sets the rest.
WEB_LETTERS = "20-7E,A0-FF,2013,2014,2018,2019,201C,201D,2026,2212"
WEB_NAMES = {"Text-Regular": "regular", "Text-Bold": "bold", "Text-Italic": "italic", "Display-Bold": "display"}
HERE = Path(__file__).parent

for source, name in WEB_NAMES.items():
    font = TTFont(HERE / f"Rangerbook{source}.ttf", recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=[], name_IDs=["*"]))
    cutter.populate(unicodes=subset.parse_unicodes(WEB_LETTERS))
    cutter.subset(font)
    font.flavor = "woff2"
    font.save(HERE.parent.parent / "ui/phone/page/assets" / f"{name}.woff2")
