---@type Variant
return {
    name = "Three-check",
    summary = "Chess in which the third check wins.",
    notes = {
        "You also win by giving check for the third time; a double check counts once. Any piece can give "
            .. "check, so only two lone kings are too little to win with. All else is as in chess.",
    },
    based_on = "chess",
    win = { checks = 3 },
}
