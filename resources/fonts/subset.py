#!/usr/bin/env python3
"""Remake the fonts beside this file from Debian's fonts-sil-gentiumplus and fonts-vollkorn.

Needs python3-fonttools. The toolkit indexes a font's layout tables for every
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
