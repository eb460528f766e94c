<?xml version="1.0" encoding="UTF-8"?>
<!-- A coconut palm: a ringed stem that leans and sweeps upright, under a ball of arching, feathered fronds. -->
<tree name="Palm">
  <wood wood_stiffness="7.2" wood_density="900" leaf_load="0.43"/>
  <season evergreen="true"/>
  <bark file="../barks/palm.xml"/>
  <spray file="../sprays/palm.xml"/>
  <mesh edge_length="0.07" max_sides="16" root_flare="0.8" root_flare_height="1.2" lobes="0"
        bark_noise="0.02" leaf_layout="creased" leaf_fold="12" leaf_normal_card="0.6"/>
  <trunk angle="14" angle_variation="8" length="13" radius="0.175"
         radius_curve="0:1 0.08:0.85 0.3:0.64 0.92:0.54 0.96:0.85 1:0.3" segments="20" segment_bias="0.3"
         noise="2" pull="1.2"/>
  <level count="34" start="0.95" end="0.998" angle="70" angle_variation="6"
         angle_curve="0:1.75 0.5:0.95 1:0.12" length="4.4" length_variation="0.1"
         length_curve="0:0.9 0.5:1 1:0.75" radius="0.04" radius_curve="0:1 0.2:0.5 1:0" segments="9"
         segment_bias="0" noise="3" pull="-1.3" pull_curve="0:0.3 1:1.8">
    <leaves spacing="0.13" arrangement="opposite" start="0.18" jitter="0.2" rotate="0" rotate_variation="5"
            azimuth_variation="0" angle="65" angle_variation="4" angle_curve="0:1.1 0.7:0.85 1:0.3"
            size="0.95" size_variation="0.08" size_curve="0:0.7 0.3:1 0.7:0.85 1:0.5" aspect="0.5"
            droop="0.4" face_out="0.3" roll_variation="10"/>
  </level>
</tree>
