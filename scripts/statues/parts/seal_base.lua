-- The plinth of the Xiangqi army. A sloping drum at each end bears the piece's emblem.

local S = require "parts.shapes"
local base = require "parts.base"

local seal = { bone = base.bone, height = base.height }

local middle, slope = { 0, 0.146, 0.33 }, 40

---How far the plinth must sink for the drums to be under the floor.
seal.sunk = -0.24

---The plinth's key under a statue that stands at this height: it bears it down, and then drops away.
---@param ground number
function seal.under(ground)
    local share = 1 - ground / base.height
    return { move = { 0, -base.height * share + (seal.sunk + base.height) * share ^ 5, 0 } }
end

---For the statue's `markers`, as `seal`.
seal.marker = { "plinth", middle }

-- Its face lies a little under the emblem, which even the coarsest mesh must not pierce.
local profile = { { -0.1, -0.16 }, { 0.135, -0.16 }, { 0.124, -0.016 }, { 0.116, -0.006 }, { -0.1, -0.006 } }
local drum = S.extrude(profile, 0.2):turn(0, -90, 0):ring(8):turn(0, 22.5, 0):turn(slope):at(middle)
    :cut({ 0, 0.2, 0.24 }, { 0, 0.25, -1 }):cut({ 0, 0.02, 0 }, { 0, -1, 0 })

seal.parts = { base.part, { drum:ring(2):bone("plinth"), cell = 0.006, detail = 0.9 } }

return seal
