-- Cloth that hangs to the floor: rings of bones on springs, so that it lags, swings and settles.

local V = require "parts.vector"

local drape = {}

---@class Drape
---@field bones table[] for the statue's `bones`
---@field anchors table[] for `Shape:skin`
local Drape = {}
Drape.__index = Drape

---@class Hanging
---@field name string
---@field top number the height from which it hangs
---@field rings table[] from the top down, each `{ y, radius in x, radius in z }`
---@field bearings number[] degrees from the front, of the bones in each ring
---@field swing number how many times a second the hem swings
---@field sail number how far a gale of 1 carries the hem
---@field over? Drape lies under this one

local function nearest(cloth, at)
    local best, least = nil, math.huge
    for _, knot in ipairs(cloth.knots) do
        local gap = V.length(V.add(knot.at, at, -1))
        if gap < least then
            best, least = knot, gap
        end
    end
    return best
end

---Each bone breaks off as a shard of its own, so a statue can afford about twenty.
---@param hanging Hanging
---@return Drape
function drape.new(hanging)
    local cloth = setmetatable({ bones = {}, anchors = {}, knots = {}, hanging = hanging }, Drape)
    local hem = hanging.rings[#hanging.rings][1]
    for level, ring in ipairs(hanging.rings) do
        for _, bearing in ipairs(hanging.bearings) do
            local out = V.turn({ 0, 0, 1 }, "yaw", bearing)
            local at = { out[1] * ring[2], ring[1], out[3] * ring[3] }
            local name = hanging.name .. level .. "." .. bearing
            table.insert(cloth.bones, { name = name, parent = "hips", at = at })
            table.insert(cloth.anchors, { name, at })
            table.insert(cloth.knots, {
                name = name, at = at, out = out, bearing = bearing,
                hang = (hanging.top - ring[1]) / (hanging.top - hem),
                under = hanging.over and nearest(hanging.over, at).name,
            })
        end
    end
    return cloth
end

local function yawOf(knot, stance)
    return stance.pelvis[2] * (1 - 0.2 * knot.hang)
end

-- Where a knot hangs in still air. The hem keeps to the floor however the hips dip.
local function plumb(knot, stance)
    local at = V.add(V.turn(knot.at, "yaw", yawOf(knot, stance)), stance.hips)
    at[2] = at[2] - stance.hips[2] * knot.hang
    return at
end

-- How far a stride carries the cloth with it.
local function kicked(knot, stance, out)
    local push, lift = 0, 0
    for _, foot in ipairs { stance.left, stance.right } do
        local from = { foot[1] - stance.hips[1], 0, foot[3] - stance.hips[3] - 0.04 }
        local reach = math.max(V.dot(from, out) - 0.1, 0)
        push = math.max(push, reach * 0.62)
        lift = math.max(lift, foot[2] * math.min(reach * 9, 1))
    end
    return V.add({ 0, lift * 0.7 * knot.hang, 0 }, out, push * math.sqrt(knot.hang))
end

local function blown(knot, stance, out, sail, beat)
    local flutter = 1 + 0.35 * math.sin(2 * math.pi * (beat - knot.hang * 0.7) + math.rad(knot.bearing))
    local lee = 0.55 - 0.45 * out[3]
    return V.add({ 0, 0, 0 }, { out[1] * 0.7, 0, -lee }, stance.gale * sail * flutter * knot.hang ^ 1.5)
end

---Moves the cloth on by one step.
---@param state table<string, table> by bone; begin with an empty table
---@param stance Stance
---@param step number seconds
---@param beat number gains 1 with each flap in a gale
function Drape:advance(state, stance, step, beat)
    for _, knot in ipairs(self.knots) do
        local out, home = V.turn(knot.out, "yaw", yawOf(knot, stance)), plumb(knot, stance)
        local kick = kicked(knot, stance, out)
        local yaw = stance.pelvis[2] + stance.spin
        local own = state[knot.name] or { at = plumb(knot, stance), speed = { 0, 0, 0 }, yaw = yaw }
        local whirl = math.max(math.min((yaw - own.yaw) / step / 600, 1), -1)
        local goal = V.add(home, blown(knot, stance, out, self.hanging.sail, beat))
        goal = V.add(goal, out, math.abs(whirl) * (0.06 + self.hanging.sail * 0.5) * knot.hang)
        goal = V.add(goal, V.turn(out, "yaw", -90), whirl * 0.13 * knot.hang)
        local rate = 2 * math.pi * self.hanging.swing / knot.hang
        for axis = 1, 3, 2 do
            for _ = 1, 3 do
                local pull = rate * (rate * (goal[axis] - own.at[axis]) - 0.75 * own.speed[axis])
                own.speed[axis] = own.speed[axis] + pull * step / 3
                own.at[axis] = own.at[axis] + own.speed[axis] * step / 3
            end
        end
        local stray = { own.at[1] - home[1], 0, own.at[3] - home[3] }
        -- It can swing only so far into the legs, or into the cloth below it.
        local least = knot.under and V.dot(state[knot.under].stray, out) - V.dot(kick, out) or -0.04
        stray = V.add(stray, out, math.max(least - V.dot(stray, out), 0))
        local flare = math.max(V.dot(stray, out), 0)
        stray[2] = flare * (0.2 + flare * 1.3)
        own.stray, own.kick, own.yaw = V.add(stray, kick), kick, yaw
        state[knot.name] = own
    end
end

---Writes the cloth's bones into a pose.
---@param pose Pose
---@param state table<string, table> as `advance` left it
---@param stance Stance
---@param life number 0 stills the cloth, and 1 lets it swing
function Drape:lay(pose, state, stance, life)
    local places, around = {}, #self.hanging.bearings
    for i, knot in ipairs(self.knots) do
        local own = state[knot.name]
        places[i] = V.add(plumb(knot, stance), V.mix(own.kick, own.stray, life))
    end
    -- Each bone leans along its column of cloth, or the folds would run in steps from ring to ring.
    for i, knot in ipairs(self.knots) do
        local above = self.knots[i - around]
            or { at = { knot.at[1], self.hanging.top, knot.at[3] }, hang = 0 }
        local below = self.knots[i + around] or knot
        local yaw = yawOf(knot, stance)
        local bound = V.turn(V.add(above.at, below.at, -1), "yaw", yaw)
        local now = V.add(places[i - around] or plumb(above, stance), places[i + around] or places[i], -1)
        pose[knot.name] = {
            at = V.add(places[i], { 0, stance.ground, 0 }),
            aim = V.swing(V.turn({ 0, 0, 1 }, "yaw", yaw), bound, now), up = V.swing({ 0, 1, 0 }, bound, now),
        }
    end
end

return drape
