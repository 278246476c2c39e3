-- The low plinth that every statue rests on.

local S = require "parts.shapes"

local base = { height = 0.08, radius = 0.42 }

base.bone = { name = "plinth", at = { 0, 0, 0 } }

---Lay this over every pose but `rest`.
base.sunk = { plinth = { move = { 0, -0.1, 0 } } }

local profile = {
    { 0, 0 }, { 0.42, 0 }, { 0.42, 0.026 }, { 0.398, 0.036 }, { 0.392, 0.054 }, { 0.404, 0.06 },
    { 0.404, 0.072 }, { 0.394, 0.08 }, { 0, 0.08 },
}

base.part = { S.lathe(profile):bone("plinth"), cell = 0.008, detail = 0.8 }

return base
