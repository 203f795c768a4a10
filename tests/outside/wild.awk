# Draws a file's grid in our glyphs, as a row of wild.tsv describes it. The row's columns are in the
# environment. It knows nothing of how the program reads a map.
BEGIN {
    split(ENVIRON["LINES_OF_GRID"], range, "-")
    notes = ENVIRON["NOTES"]
    count = split(ENVIRON["MEANINGS"], entries, " ")
    for (i = 1; i <= count; i++) {
        symbol = substr(entries[i], 1, length(entries[i]) - 1)
        meaning[symbol == "space" ? " " : symbol] = substr(entries[i], length(entries[i]))
    }
}

NR >= range[1] && NR <= range[2] {
    sub(/[ \r]*$/, "")
    cells = notes ~ /fields/ ? split($0, row, /[ ,]/) : length($0)
    for (x = 1; x <= cells; x++) drawn[x - 1, NR - range[1]] = notes ~ /fields/ ? row[x] : substr($0, x, 1)
    if (cells > width) width = cells
}

function reach(x, y) {
    if (!((x, y) in glyph) || glyph[x, y] == "#" || (x, y) in reached) return
    reached[x, y]
    queue_x[++queued] = x
    queue_y[queued] = y
}

END {
    height = range[2] - range[1] + 1
    for (y = 0; y < height; y++) for (x = 0; x < width; x++) {
        symbol = (x, y) in drawn ? drawn[x, y] : " "
        glyph[x, y] = symbol in meaning ? meaning[symbol] : "."
        if (glyph[x, y] == "@" && queued) glyph[x, y] = "."
        if (glyph[x, y] == "@") reach(x, y)
    }
    for (i = 1; i <= queued; i++) {
        reach(queue_x[i] - 1, queue_y[i])
        reach(queue_x[i] + 1, queue_y[i])
        reach(queue_x[i], queue_y[i] - 1)
        reach(queue_x[i], queue_y[i] + 1)
    }
    # A note such as "@1,1" puts a glyph on that cell.
    count = split(notes, entries, " ")
    for (i = 1; i <= count; i++)
        if (split(substr(entries[i], 2), at, ",") == 2) glyph[at[1], at[2]] = substr(entries[i], 1, 1)
    for (y = 0; y < height; y++) {
        for (x = 0; x < width; x++)
            printf "%s", notes ~ /rock/ && !((x, y) in reached) ? "#" : glyph[x, y]
        print ""
    }
}
