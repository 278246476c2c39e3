---@type Lesson
return {
    name = "The knight",
    summary = "The only piece that jumps.",
    course = "Chess", order = 130,
    steps = {
        {
            board = "Nd3",
            say = "The knight jumps in the shape of an L: two squares one way, then one to the side. Jump "
                .. "to the ring on e5.",
            play = "Ne5", mark = "e5", arrow = true,
            tip = "Two squares forward, and one to the right.",
            well = "Two, and then one. That is the knight’s jump.",
        },
        {
            board = "Ne5",
            say = "Click the knight to see where it can land. Jump to all three rings.",
            piece = "e5", visit = "g4 e3 c4",
            well = "Each jump lands on the other colour.",
        },
        {
            board = "Nd3 Pc3 Pc4 Pd4 Pe4 Pe3 pc5",
            say = "Nothing can block a knight. Jump over your own pawns, and capture the black one.",
            play = "Nxc5", mark = "c5",
            tip = "Use the knight: two forward, one to the left.",
            well = "Over the wall!",
        },
        {
            board = "Nb1",
            say = "This ring is more than one jump away. Can you find a path?",
            piece = "b1", visit = "e4",
            well = "Knights are tricky, even for champions.",
        },
    },
}
