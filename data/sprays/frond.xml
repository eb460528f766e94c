<!-- A whole feather-palm frond on one card. -->
<spray length="3" aspect="0.4" resolution="640" sprites="1" flutter="6">
  <leaf outline="frond" length="2.6" stalk="0.13" lobes="42" veins="0" color="#4a6a2a" vein_color="#6f8539"
        stalk_color="#85853f" color_variation="0.1" translucency="0.55"/>
  <place curl="15" fold="20"/>
</spray>
