-- The plinth of the Xiangqi army. A sloping drum between clouds, at each end, bears the piece's emblem.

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
local function drum()
    local barrel = S.lathe {
        { 0, -0.066 }, { 0.112, -0.066 }, { 0.129, -0.048 }, { 0.131, -0.026 }, { 0.124, -0.006 },
        { 0.106, -0.006 }, { 0.102, -0.014 }, { 0, -0.014 },
    }
    local rim = S.band(-0.018, 0.1):carve(S.cylinder(0.103, -1, 1))
    local studs = S.limb({ 0, -0.038, 0.122 }, { 0, -0.038, 0.135 }, 0.012, 0.004):ring(12):metal()
    local petal = S.extrude(S.symmetric { { 0, 0.018 }, { 0.024, 0.062 }, { 0, 0.092 } }, 0.1):turn(90)
    return barrel:emboss(rim:metal(), 0.001):emboss(petal:ring(8):metal(), 0.005):add(studs)
        :turn(slope):at(middle)
end

-- A cloud curls up against the drum, and trails away round the plinth.
local function cloud()
    local coil = {}
    for i = 0, 9 do
        local angle, radius = math.rad(250 - i * 62), 0.04 - i * 0.0036
        coil[i + 1] = { radius * math.cos(angle), 0.046 + radius * math.sin(angle), 0.016, 0.0085 }
    end
    local body = S.extrude(S.join(
        S.curve({
            { -0.03, -0.01 }, { -0.046, 0.05 }, { -0.004, 0.09 }, { 0.036, 0.07 }, { 0.046, 0.04 },
        }, 2),
        S.curve({ { 0.066, 0.05 }, { 0.088, 0.036 }, { 0.094, 0.02 }, { 0.15, 0.004 }, { 0.15, -0.01 } }, 2)
    ), 0.04, 0.008)
    return body:add(S.tube(coil, 2):metal()):turn(0, 38, 0):at(0.152, base.height - 0.004, 0.295)
end

local stand = S.loft {
    { 0.07, 0.1, 0.055, z = 0.285, square = 0.8 }, { 0.1, 0.07, 0.036, z = 0.28, square = 0.8 },
    { 0.16, 0.08, 0.02, z = 0.255, square = 0.8 },
}
local drumStone = S.union { drum(), stand, cloud():mirror() }:cut({ 0, 0.004, 0 }, { 0, -1, 0 })

seal.parts = { base.part, { drumStone:ring(2):bone("plinth"), cell = 0.0045, detail = 0.95 } }

return seal
