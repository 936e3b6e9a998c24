{"kind":1,"closed":true,"precision":3,"points":[{"speed":100,"x":0,"y":0,},{"speed":50,"x":60,"y":0,},{"speed":0,"x":60,"y":40,},],}
