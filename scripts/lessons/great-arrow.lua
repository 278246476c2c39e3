---@type Lesson
return {
    name = "The arrow",
    summary = "It strikes beside its diagonal.",
    course = "Great Chess", order = 335, variant = "great",
    steps = {
        {
            board = "Wc2",
            say = "The arrow moves like a bishop. Stop on both rings.",
            piece = "c2", visit = "g6 e8",
            well = "Now for its shot.",
        },
        {
            board = "Wc3 nf7",
            say = "It captures by going along its diagonal, and then one step more, straight onward. Take "
                .. "the knight.",
            play = "c3f7", danger = "d5 e4 e6 f5 f7 g6 g8 h7", arrow = true,
            tip = "Click the arrow, and then the knight.",
            well = "Along the diagonal to f6, and one step on.",
        },
        {
            board = "Wc3 qg7 bb5",
            say = "It never captures on its own diagonal. Its shortest shot looks like a knight’s jump. "
                .. "Find the capture.",
            play = "c3b5",
            wrong = {
                c3g7 = "The queen stands on the diagonal itself, and an arrow only strikes beside it.",
            },
            tip = "One step on a slant to b4, and one step on.",
            well = "But unlike a knight, it can be blocked.",
        },
        {
            board = "We3 Pf4 rh7 nb5",
            say = "Your pawn blocks one diagonal. Capture along another.",
            play = "e3b5",
            wrong = {
                e3h7 = "Your pawn on f4 blocks that diagonal.",
            },
            tip = "Look up and to the left.",
            well = "Now you know all six new pieces.",
        },
    },
}
