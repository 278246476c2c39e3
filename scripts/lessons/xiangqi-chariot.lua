---@type Lesson
return {
    name = "Chariot and horse",
    summary = "The board, and two pieces that you nearly know.",
    course = "Xiangqi", order = 210, variant = "xiangqi",
    steps = {
        {
            board = "Ra1",
            say = "Xiangqi is Chinese chess. You are Red, and the pieces stand where the lines cross. The "
                .. "chariot goes straight, like a rook. Stop on both rings.",
            piece = "a1", visit = "a7 f7",
            well = "You crossed the river in the middle. The chariot is your strongest piece.",
        },
        {
            board = "Ne3",
            say = "The horse takes one step along a line, and then one step on a slant, outward. Stop on "
                .. "both rings.",
            piece = "e3", visit = "f5 d6",
            well = "Just like a knight, but with one catch.",
        },
        {
            board = "Ne5 Pe6 rd7 cg6",
            say = "The horse cannot jump. A piece on its first step blocks it. Capture the one black piece "
                .. "that it can reach.",
            play = "e5g6", danger = "e6",
            wrong = {
                e5d7 = "Your soldier on e6 blocks the horse’s first step. Go sideways instead.",
            },
            tip = "The horse’s first step to the right is free.",
            well = "Blocking a horse is called hobbling its leg.",
        },
    },
}
