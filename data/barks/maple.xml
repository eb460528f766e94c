<!-- Norway maple: fine, shallow, regular ridges. -->
<bark pattern="furrowed" seed="2" count="26" stretch="7" furrow_width="0.55" depth="0.006" color="#756d61"
      second_color="#5f5346" dark_color="#352c24"/>
