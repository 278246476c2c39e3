---@type Lesson
return {
    name = "Basic mates",
    summary = "Six patterns that every player knows.",
    course = "Xiangqi", order = 235, variant = "xiangqi",
    steps = {
        {
            board = "Kd1 Ra9 Rh5 ke10",
            say = "Checkmate wins, as in chess. One chariot guards the second row of the palace. Give mate "
                .. "with the other.",
            goal = "mate",
            tip = "Give check along the very last row.",
            well = "The Double Chariots.",
        },
        {
            board = "Ke1 Ra5 kd10",
            say = "Your general guards the whole middle line, since the generals may not face. One check is "
                .. "enough.",
            goal = "mate",
            tip = "Check him along his own line, from below.",
            well = "The Facing Generals. Yours helped from far away.",
        },
        {
            board = "Kd1 Ce5 Ch3 ke10 ad10 af10",
            say = "One cannon can be the screen for another. Give mate.",
            goal = "mate",
            tip = "Put the second cannon behind the first.",
            well = "The Double Cannons. A piece that blocks one becomes a screen for the other.",
        },
        {
            board = "Kd1 Ne8 Ch5 ke10",
            say = "Your horse stops the general from stepping aside. It would also make a fine screen.",
            goal = "mate",
            tip = "Bring the cannon to the middle line.",
            well = "The Cannon behind the Horse.",
        },
        {
            board = "Kd1 Cc3 ke10 ad10 ae9",
            say = "These advisors are in each other’s way. Use one as your screen.",
            goal = "mate",
            tip = "Take the cannon to the last row.",
            well = "The Smothered Palace: the screen cannot step away.",
        },
        {
            board = "Kf1 Nb7 ke10 ad10 ae9",
            say = "Your general guards the only way out. Give check with the horse, where it cannot be "
                .. "taken.",
            goal = "mate",
            tip = "Try c9.",
            well = "The Horse in the Stall, one of the deadliest posts for a horse.",
        },
    },
}
