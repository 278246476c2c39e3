-- Signature duels of the Xiangqi army.

---@type Sketch[]
return {
    {
        id = "hang-fire", title = "Hang Fire", attacker = "cannon", victim = "chariot", apart = 1.7,
        slow = true,
        beats = {
            { attacker = "wait", clip = "strike", up_to = 0.4, seconds = 0.8, sound = "fuse",
              effect = "sparks", shot = "close" },
            { victim = "wait", clip = "guard", with = 0.1 },
            { victim = "tremble", seconds = 0.4, with = 0.5, sound = "chain" },
            { attacker = "hop", height = 0.08, seconds = 0.25, effect = "dust", sound = "refuse",
              shot = "victor", on = "attacker" },
            { attacker = "pose", bow = 22, nod = 30, seconds = 0.45, sound = "creak" },
            { victim = "wait", clip = "victory", seconds = 0.9, shot = "wide" },
            { victim = "step", to = 1.4, seconds = 0.45, sound = "wheel" },
            { victim = "pose", bow = 30, nod = 25, seconds = 0.45, shot = "close" },
            { attacker = "tremble", seconds = 0.3, with = 0.3, sound = "fuse", effect = "sparks" },
            { attacker = "strike", attack = 2, speed = 2.5 },
        },
    },
    {
        id = "did-not-notice", title = "Did Not Notice", attacker = "elephant", victim = "soldier",
        apart = 1.3,
        beats = {
            { attacker = "turn", by = 180, seconds = 0.7 },
            { victim = "strike", lands = "rings", speed = 1.2, shot = "close" },
            { attacker = "pose", bow = -15, nod = -25, seconds = 0.15 },
            { attacker = "stomp", seconds = 0.7, shot = "wide" },
            { attacker = "pose", look = 45, nod = 20 },
            { attacker = "pose", look = -45, nod = 20, seconds = 0.5 },
        },
    },
    {
        id = "spun-round", title = "Spun Round", attacker = "chariot", victim = "horse", apart = 2.2,
        beats = {
            { attacker = "wait", clip = "victory", seconds = 0.7, sound = "wheel" },
            { attacker = "strike", lands = "late", speed = 1.8, shot = "shoulder" },
            { victim = "turn", by = 1080, clip = "react", seconds = 1.2, sound = "grind", effect = "dust",
              with = 0.6, shot = "wide" },
            { victim = "tip", to = 14, seconds = 0.25 },
            { victim = "tip", to = -12, seconds = 0.3 },
            { victim = "crumble" },
        },
    },
    {
        id = "the-stare", title = "The Stare", attacker = "general", victim = "soldier", apart = 1.3,
        beats = {
            { attacker = "pose", bow = 14, seconds = 0.6, sound = "check", shot = "victor", on = "attacker" },
            {
                victim = "tremble", cracks = 0.25, seconds = 0.7,
                sound = "chain", shot = "victor", on = "victim",
            },
            { attacker = "step", to = 1, seconds = 0.5 },
            { attacker = "pose", bow = 24, nod = 10, shot = "close" },
            { victim = "pose", bow = -30, nod = -15, with = 0 },
            { victim = "tremble", cracks = 1, seconds = 0.7, sound = "wake", effect = "chips" },
            { victim = "crumble", blow = "thrust" },
        },
    },
    {
        id = "spiking-the-gun", title = "Spiking the Gun", attacker = "soldier", victim = "cannon",
        apart = 1.7,
        beats = {
            { victim = "strike", lands = "parried", speed = 1.4, shot = "shoulder" },
            { attacker = "strike", lands = "rings", speed = 1.5, shot = "close" },
            { attacker = "wait", clip = "guard", seconds = 0.3 },
            { victim = "grow", to = 1.15, seconds = 0.35, sound = "fuse", effect = "sparks", with = 0 },
            { victim = "tremble", cracks = 1, seconds = 0.45 },
            { victim = "grow", to = 1, seconds = 0.06 },
            { victim = "crumble", blow = "lightning", sound = "cannon" },
        },
    },
    {
        id = "a-wave-of-the-fan", title = "A Wave of the Fan", attacker = "advisor", victim = "horse",
        apart = 1.3,
        beats = {
            { victim = "strike", lands = "misses", speed = 1.3, shot = "close" },
            { victim = "tip", to = 28, clip = "victory", up_to = 0.5, seconds = 0.6, shot = "wide" },
            {
                attacker = "wait", clip = "victory", seconds = 0.9,
                sound = "wing", effect = "dust", with = 0.3,
            },
            { victim = "tip", to = 82, seconds = 0.6, with = 0.55 },
            { victim = "crumble", with = 0.6 },
        },
    },
}
