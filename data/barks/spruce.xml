<!-- Norway spruce: small, thin, coppery-grey scales. -->
<bark pattern="plated" seed="2" count="24" stretch="1.7" furrow_width="0.34" depth="0.005" color="#5f5750"
      second_color="#594637" dark_color="#3b3029" lichen="0.15"/>
