# Adds up gcov's figures for each folder of src/, and fails if those below ui come to under 90%.
/^File / { folder = $2 ~ /^'src\/.*\.c'$/ ? substr($2, 6, index(substr($2, 6), "/") - 1) : "" }
/^Lines executed:/ && folder {
    split($2, share, /[:%]/)
    if (!(folder in lines))
        order[++folders] = folder
    lines[folder] += $4
    run[folder] += int(share[2] * $4 / 100 + 0.5)
    folder = ""
}
END {
    for (i = 1; i <= folders; i++) {
        folder = order[i]
        printf "%-9s %5.1f%% of %d lines\n", folder, 100 * run[folder] / lines[folder], lines[folder]
        if (folder != "app" && folder != "ui") {
            all += lines[folder]
            all_run += run[folder]
        }
    }
    printf "below ui  %5.1f%% of %d lines\n", all ? 100 * all_run / all : 0, all
    exit !(all && all_run >= 0.9 * all)
}
