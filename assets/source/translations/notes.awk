# Reads notes.txt and then a template with unwrapped lines. Writes the template without its header,
# with the notes, and with the flag that makes gettext's tools check the {names}.

function note(key) {
    if (key in notes && !(notes[key] in given)) print "#. " notes[key]
    if (key in notes) given[notes[key]] = used[key] = 1
}

function flush(    place, key) {
    if (english != "") {
        print ""
        for (key in notes_of_files) if (index(places, " " key)) file_key = key
        if (context != "") note(context "::")
        else if (file_key != "" && split(places, parts, " ") == 1) note(file_key)
        note(context == "" ? english : context "::" english)
        printf "%s", comments
        print "#:" places
        if (body ~ /[{][a-z]+[}]/) print "#, python-brace-format"
        printf "%s", body
    }
    english = context = comments = places = body = file_key = ""
    split("", given)
}

NR == FNR {
    if (/^[^#]/) {
        bar = index($0, " | ")
        count = split(substr($0, 1, bar - 1), keys, " [+] ")
        for (place = 1; place <= count; ++place) {
            notes[keys[place]] = substr($0, bar + 3)
            if (keys[place] ~ /^(src|assets)\//) notes_of_files[keys[place]] = 1
        }
    }
    next
}

/^$/ { flush() }
/^#\./ { comments = comments $0 "\n" }
/^#:/ { places = places substr($0, 3) }
/^msgctxt / { context = substr($0, 10, length($0) - 10) }
/^msgid / { english = substr($0, 8, length($0) - 8) }
/^[^#]/ { body = body $0 "\n" }

END {
    flush()
    for (key in notes) if (!(key in used)) print "notes.txt: no text has: " key >"/dev/stderr"
}
