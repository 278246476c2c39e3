-- For the figures that are not pieces: paired bones, chains of bones, and bare hands.

local S = require "parts.shapes"
local V = require "parts.vector"

local puppet = {}

local function reflected(point)
    return point and { -point[1], point[2], point[3] }
end

local function twin(name)
    return (name:gsub("%.L$", ".R"))
end

---The bones of the left side, and then those of the right.
---@param left table[]
function puppet.paired(left)
    local right = {}
    for i, bone in ipairs(left) do
        right[i] = {
            name = twin(bone.name), parent = twin(bone.parent), at = reflected(bone.at),
            handle = reflected(bone.handle), pole = reflected(bone.pole), hinge = reflected(bone.hinge),
        }
    end
    return S.join(left, right)
end

---Both arms, on `chest`, from the joints of the left.
function puppet.arms(shoulder, elbow, wrist)
    return puppet.paired {
        { name = "arm.L", parent = "chest", at = shoulder },
        { name = "forearm.L", parent = "arm.L", at = elbow },
        { name = "hand.L", parent = "forearm.L", at = wrist },
    }
end

---A pose of the left side, given to the right instead.
---@param left Pose
---@return Pose
function puppet.right(left)
    local pose = {}
    for name, key in pairs(left) do
        pose[twin(name)] = {
            at = reflected(key.at), move = reflected(key.move), aim = reflected(key.aim),
            pole = reflected(key.pole), scale = key.scale,
            turn = key.turn and { key.turn[1], -key.turn[2], -key.turn[3] },
        }
    end
    return pose
end

---A pose of the left side, given to both.
---@param left Pose
---@return Pose
function puppet.both(left)
    local pose = puppet.right(left)
    for name, key in pairs(left) do
        pose[name] = key
    end
    return pose
end

---Bones NAME1, NAME2... that each hang from the one before, and the anchors to skin a shape to them.
---@param points number[][] where each begins, and where the last ends; as for `shapes.tube`
---@return table[] bones
---@return table[] anchors
function puppet.chain(name, parent, points)
    local bones, anchors = {}, {}
    for i = 1, #points - 1 do
        local at = { table.unpack(points[i], 1, 3) }
        bones[i] = { name = name .. i, parent = i == 1 and parent or name .. (i - 1), at = at }
        anchors[i] = { name .. i, V.mix(at, points[i + 1], 0.5) }
    end
    return bones, anchors
end

---A pose for a chain.
---@param bones table[]
---@param turnOf fun(link: integer): number[]
---@return Pose
function puppet.flex(bones, turnOf)
    local pose = {}
    for i, bone in ipairs(bones) do
        pose[bone.name] = { turn = turnOf(i) }
    end
    return pose
end

---@class BareHand
---@field length number of a finger; the palm's is 1
---@field radius number of a finger
---@field curl number degrees at each joint
---@field spread number degrees between fingers
---@field tip? number the radius of a finger's end

---A left hand that hangs from the origin, with its palm to -X and its thumb to +Z.
---@param hand BareHand
function puppet.hand(hand)
    local function finger(length, curl)
        local at, points = { 0, 0, 0 }, { { 0, 0, 0, hand.radius * 1.15 } }
        for joint, share in ipairs { 0.42, 0.32, 0.26 } do
            at = V.add(at, V.turn({ 0, -length * share, 0 }, "roll", -curl * joint))
            points[joint + 1] = { at[1], at[2], at[3], joint == 3 and hand.tip or hand.radius }
        end
        return S.tube(points, 1)
    end
    local list = {
        S.ball(0.24, 0.6, 0.48):at(0, -0.55, 0), S.ball(0.28),
        finger(hand.length * 0.7, hand.curl * 0.4):turn(hand.curl * 0.3 - 52):at(-0.1, -0.35, 0.25),
    }
    for i, share in ipairs { 0.8, 0.97, 1.05, 0.97 } do
        list[#list + 1] = finger(hand.length * share, hand.curl)
            :turn((2.5 - i) * hand.spread):at(0, -0.9, (i - 2.5) * 0.25)
    end
    return S.union(list, 0.06)
end

return puppet
