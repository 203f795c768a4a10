# Turns the output of `tmux capture-pane -e -p -N` into an SVG picture. Run it with LC_ALL=C.
# It knows 256 colours, bold and reverse video, and characters that are one column wide.

function rgb(n, place) {
    if (n >= 232)
        return sprintf("#%02x%02x%02x", 10 * n - 2312, 10 * n - 2312, 10 * n - 2312)
    place = n - 16
    return sprintf("#%02x%02x%02x", level(int(place / 36)), level(int(place / 6) % 6), level(place % 6))
}

function level(step) { return step ? 55 + 40 * step : 0 }

function apply(parameters, codes, count, i) {
    count = split(parameters == "" ? "0" : parameters, codes, ";")
    for (i = 1; i <= count; i++) {
        if (codes[i] == 0) { ink = INK; paper = PAPER; bold = reversed = 0 }
        else if (codes[i] == 1) bold = 1
        else if (codes[i] == 7) reversed = 1
        else if (codes[i] == 38) ink = rgb(codes[i += 2])
        else if (codes[i] == 48) paper = rgb(codes[i += 2])
        else if (codes[i] == 39) ink = INK
        else if (codes[i] == 49) paper = PAPER
    }
}

# Rectangles of one colour make one path, so that no seams show between them.
function fill(layer, colour, x, y, width, height) {
    if (!((layer, colour) in paths))
        colours[layer, ++colour_count[layer]] = colour
    paths[layer, colour] = paths[layer, colour] "M" x " " y "h" width "v" height "h-" width "z"
}

function draw(character, x, y, front, back, box, count, i) {
    front = reversed ? paper : ink
    back = reversed ? ink : paper
    if (back != PAPER)
        fill(1, back, x, y, WIDTH, HEIGHT)
    count = character in SHAPES ? split(SHAPES[character], box, " ") : 0
    for (i = 1; i < count; i += 4)
        fill(2, front, x + box[i], y + box[i + 1], box[i + 2], box[i + 3])
    if (count == 0 && character != " ")
        text = text sprintf("<text x=\"%d\" y=\"%d\" fill=\"%s\"%s>%s</text>", x + WIDTH / 2, y + 15, front,
                            bold ? " font-weight=\"bold\"" : "", character in ESCAPES ? ESCAPES[character] : character)
}

BEGIN {
    WIDTH = 10; HEIGHT = 20
    ink = INK = "#d0d0d0"; paper = PAPER = "#101010"
    ESCAPES["<"] = "&lt;"; ESCAPES[">"] = "&gt;"; ESCAPES["&"] = "&amp;"
    # Fonts leave gaps between lines and blocks, so these are drawn as rectangles: x y width height.
    SHAPES["─"] = "0 10 10 1"; SHAPES["│"] = "5 0 1 20"
    SHAPES["┌"] = "5 10 5 1 5 10 1 10"; SHAPES["┐"] = "0 10 6 1 5 10 1 10"
    SHAPES["└"] = "5 10 5 1 5 0 1 10"; SHAPES["┘"] = "0 10 6 1 5 0 1 10"
    SHAPES["├"] = "5 10 5 1 5 0 1 20"; SHAPES["┤"] = "0 10 5 1 5 0 1 20"
    SHAPES["┬"] = "0 10 10 1 5 10 1 10"; SHAPES["┴"] = "0 10 10 1 5 0 1 10"
    SHAPES["▐"] = "5 0 5 20"; SHAPES["▌"] = "0 0 5 20"; SHAPES["▀"] = "0 0 10 10"; SHAPES["▄"] = "0 10 10 10"
    SHAPES["▝"] = "5 0 5 10"; SHAPES["▘"] = "0 0 5 10"; SHAPES["▗"] = "5 10 5 10"; SHAPES["▖"] = "0 10 5 10"
    SHAPES["■"] = "0 6 10 9"
}

{
    for (column = 0; $0 != ""; $0 = substr($0, RLENGTH + 1)) {
        if (match($0, /^\033\[[0-9;]*m/))
            apply(substr($0, 3, RLENGTH - 3))
        else if (match($0, /^.[\200-\277]*/))
            draw(substr($0, 1, RLENGTH), WIDTH * column++, HEIGHT * (NR - 1))
    }
    columns = column > columns ? column : columns
    text = text "\n"
}

END {
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\"", WIDTH * columns, HEIGHT * NR
    print " font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\" font-size=\"16\" text-anchor=\"middle\">"
    print "<rect width=\"100%\" height=\"100%\" fill=\"" PAPER "\"/>"
    for (layer = 1; layer <= 2; layer++)
        for (i = 1; i <= colour_count[layer]; i++)
            print "<path fill=\"" colours[layer, i] "\" d=\"" paths[layer, colours[layer, i]] "\"/>"
    print text "</svg>"
}
