---@type Lesson
return {
    name = "The soldier",
    summary = "Stronger across the river.",
    course = "Xiangqi", order = 220, variant = "xiangqi",
    steps = {
        {
            board = "Pe4",
            say = "The soldier takes one step forward, and never goes back. March it over the river.",
            play = "e4e5 -- e5e6", mark = "e6",
            wrong = {
                e4d4 = "On its own side of the river, a soldier only goes forward.",
                e4f4 = "On its own side of the river, a soldier only goes forward.",
            },
            well = "Across! Now it learns something new.",
        },
        {
            board = "Pe6 nd6 cd7",
            say = "Past the river it may also step sideways. It captures the same way that it moves. Take "
                .. "both black pieces.",
            piece = "e6", visit = "d6 d7",
            well = "Never on a slant, as a pawn would.",
        },
        {
            board = "Pe9",
            say = "A soldier is never promoted. On the last row it can only go sideways. Stop on both "
                .. "rings.",
            piece = "e9", visit = "e10 d10",
            well = "So do not hurry a soldier to the very end.",
        },
    },
}
