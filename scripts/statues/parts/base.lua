-- The low plinth that every statue rests on.

local S = require "parts.shapes"

local base = { height = 0.08, radius = 0.42 }

base.bone = { name = "plinth", at = { 0, 0, 0 } }

---Lay this over every pose but `rest`.
base.sunk = { plinth = { move = { 0, -0.1, 0 } } }

-- Flat sides stay crisp in the coarser meshes, where a round edge turns ragged.
local sides = 16
local profile = {
    { -0.1, 0 }, { 0.411, 0 }, { 0.411, 0.03 }, { 0.39, 0.046 },
    { 0.39, 0.07 }, { 0.38, 0.08 }, { -0.1, 0.08 },
}
local side = S.extrude(profile, 0.2):turn(0, -90, 0)

base.part = { side:ring(sides):turn(0, 180 / sides, 0):bone("plinth"), cell = 0.007, detail = 1.2 }

return base
