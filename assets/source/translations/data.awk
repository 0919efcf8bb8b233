# Writes a template's entries for what players read in the files of assets.

function entry(context, text, note) {
    sub(/^[ \t]+/, "", text)
    sub(/[ \t\r]+$/, "", text)
    gsub(/["\\]/, "\\\\&", text)
    if (note != "") print "#. " note
    print "#: " FILENAME ":" FNR
    if (context != "") print "msgctxt \"" context "\""
    print "msgid \"" text "\"\nmsgstr \"\"\n"
}

BEGIN { print "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n" }

{
    key = value = $0
    sub(/ *[=:].*/, "", key)
    sub(/^[^=:]*[=:] */, "", value)
}

FILENAME ~ /zones/ && key == "title" { entry("", value, "A zone.") }

FILENAME ~ /\/acts/ {
    if (key == "title") entry("", value, "An act's title, up to 24 letters.")
    if (key == "idea") entry("", value, "The act on the map.")
    if (key == "name") entry("", value, "A medal's name, short.")
    if (key == "text") entry("", value, "What wins that medal, short.")
    if (key == "sign") entry("", value, "One line of advice during the act.")
    if (key == "speaker") speaker = value
    if (key == "says") entry("typed story", value, "Said by " speaker ".")
    if (key == "short") entry("typed short", value)
    if (key == "list") entry("typed list", value)
}

FILENAME ~ /\/sentences\// && /^[^#]/ { entry("typed sentence", $0) }

FILENAME ~ /puzzles/ && key == "name" { entry("", value, "A puzzle's name, short.") }
FILENAME ~ /puzzles/ && key == "hint" { entry("", value, "Its hint.") }

FILENAME ~ /spelling|words/ && key == "# title" { entry("list", value) }
