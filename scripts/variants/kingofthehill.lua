---@type Variant
return {
    name = "King of the Hill",
    summary = "Chess in which a king that reaches the centre wins.",
    notes = {
        "You also win by moving your king to one of the four middle squares. It may not step into check "
            .. "to get there. A lone king can still win, so too little material is no draw. All else is as "
            .. "in chess.",
    },
    based_on = "chess",
    zones = { hill = "d4-e5" },
    board = { inlaid = "hill" },
    win = { reach = { { pieces = "K", zone = "hill", reason = "hill" } } },
}
