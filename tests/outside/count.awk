# Prints "WIDTH HEIGHT OPEN" for a grid with one character to a cell, by other means than the
# importers'. Runs on bytes, under LC_ALL=C.
#   skip    lines of header
#   wall    a pattern for one cell that cannot be walked on
#   spaced  1 if spaces part the cells, and are not cells themselves
#   gaps    a pattern for characters beyond ASCII that are not wall; the rest of them are
NR > skip {
    sub(/[ \r]+$/, "")
    if (spaced) gsub(/ /, "")
    if (gaps != "") gsub(gaps, "?")
    gsub(/[\200-\277]/, "")
    gsub(/[\300-\377]/, "#")
    if (length($0) > width) width = length($0)
    height++
    walls += gsub(wall, "")
}
END { print width, height, width * height - walls }
